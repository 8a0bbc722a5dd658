package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The packed form of a game, which docs/packed-forms.md describes. Stored data depends on every constant here.
 *
 * <p>Reading replays the game and checks whatever the rules settle exactly. A ruling that rests on a search or on the
 * test for dead positions is taken as stored: a later release may see more, and must still open the game as it was.
 */
final class PackedGame {
    private static final int LATEST_VERSION = 3;

    // The events. A move is FIRST_MOVE plus the place that PackedMoves gives it.
    private static final int END = 0;
    private static final int WHITE_OFFERS = 1;
    private static final int BLACK_OFFERS = 2;
    private static final int DECLINED = 3;
    private static final int FIRST_MOVE = 4;

    /** The outcomes from code 1 on. Code 0 is a game that goes on. */
    private static final List<Outcome> OUTCOMES = List.of(
            new Outcome.Win(Color.WHITE, WinReason.CHECKMATE),
            new Outcome.Win(Color.BLACK, WinReason.CHECKMATE),
            new Outcome.Win(Color.WHITE, WinReason.RESIGNATION),
            new Outcome.Win(Color.BLACK, WinReason.RESIGNATION),
            new Outcome.Win(Color.WHITE, WinReason.TIMEOUT),
            new Outcome.Win(Color.BLACK, WinReason.TIMEOUT),
            new Outcome.Draw(DrawReason.INSUFFICIENT_MATERIAL),
            new Outcome.Draw(DrawReason.PERPETUAL_CHECK),
            new Outcome.Draw(DrawReason.STALEMATE),
            new Outcome.Draw(DrawReason.THREEFOLD_REPETITION),
            new Outcome.Draw(DrawReason.FIFTY_MOVES),
            new Outcome.Draw(DrawReason.AGREEMENT),
            new Outcome.Draw(DrawReason.FIVEFOLD_REPETITION),
            new Outcome.Draw(DrawReason.SEVENTY_FIVE_MOVES),
            new Outcome.Draw(DrawReason.DEAD_POSITION),
            new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE),
            new Outcome.Win(Color.WHITE, WinReason.ABANDONMENT),
            new Outcome.Win(Color.BLACK, WinReason.ABANDONMENT),
            new Outcome.Win(Color.WHITE, WinReason.FORFEIT),
            new Outcome.Win(Color.BLACK, WinReason.FORFEIT),
            new Outcome.Win(Color.WHITE, WinReason.ADJUDICATION),
            new Outcome.Win(Color.BLACK, WinReason.ADJUDICATION),
            new Outcome.Win(Color.WHITE, WinReason.UNKNOWN),
            new Outcome.Win(Color.BLACK, WinReason.UNKNOWN),
            new Outcome.Draw(DrawReason.ADJUDICATION),
            new Outcome.Draw(DrawReason.UNKNOWN),
            new Outcome.DoubleForfeit(),
            new Outcome.NoResult(),
            new Outcome.Win(Color.WHITE, WinReason.EXPLOSION),
            new Outcome.Win(Color.BLACK, WinReason.EXPLOSION),
            new Outcome.Win(Color.WHITE, WinReason.NO_MOVES_LEFT),
            new Outcome.Win(Color.BLACK, WinReason.NO_MOVES_LEFT),
            new Outcome.Win(Color.WHITE, WinReason.RACE_WON),
            new Outcome.Win(Color.BLACK, WinReason.RACE_WON),
            new Outcome.Win(Color.WHITE, WinReason.HILL_REACHED),
            new Outcome.Win(Color.BLACK, WinReason.HILL_REACHED),
            new Outcome.Win(Color.WHITE, WinReason.THIRD_CHECK),
            new Outcome.Win(Color.BLACK, WinReason.THIRD_CHECK),
            new Outcome.Win(Color.BLACK, WinReason.HORDE_CAPTURED),
            new Outcome.Draw(DrawReason.RACE_TIED));

    private static final int LAST_OUTCOME_BEFORE_VERSION_3 = 16;

    /** Stands before an outcome that does not follow from the rules, so that damage cannot pass for one. */
    private static final int RECORDED = 127;

    private PackedGame() {}

    static byte[] pack(Game game) {
        PackedMoves moves = new PackedMoves();
        int[] places = new int[game.plyCount()];
        // Going backwards lets the processor fetch each earlier step while it ranks a move.
        History step = game.history();
        for (int ply = places.length - 1; ply >= 0; ply--) {
            Move move = Objects.requireNonNull(step.lastMove());
            step = Objects.requireNonNull(step.before());
            places[ply] = moves.placeOf(move, step.position());
        }
        return pack(game, places);
    }

    private static byte[] pack(Game game, int[] places) {
        List<History> steps = game.history().steps();
        ByteWriter out = new ByteWriter();
        boolean recorded = game.outcome()
                .filter(end -> !PossibleOutcomes.followsFromTheRules(end, game))
                .isPresent();
        boolean variant = game.position().variant() != Variant.STANDARD;
        out.writeByte(recorded || variant ? 3 : PackedRulebook.version(game.rulebook()));
        PackedRulebook.write(game.rulebook(), out);
        Position start = steps.get(0).position();
        byte[] packedStart = start.equals(Position.initial()) ? new byte[0] : start.toBytes();
        out.writeByte(packedStart.length);
        out.writeBytes(packedStart);
        writeEvents(game, steps, places, out);
        if (recorded) {
            out.writeNumber(RECORDED);
        }
        out.writeNumber(game.outcome().map(end -> OUTCOMES.indexOf(end) + 1).orElse(0));
        return out.toBytes();
    }

    private static void writeEvents(Game game, List<History> steps, int[] places, ByteWriter out) {
        Color standing = null;
        for (int ply = 0; ply < game.plyCount(); ply++) {
            Color offer = steps.get(ply + 1).offerBefore();
            writeChangeOfOffer(standing, offer, out);
            out.writeNumber(FIRST_MOVE + places[ply]);
            standing = Game.offerAfterMove(offer, steps.get(ply).position());
        }
        if (!game.isOver()) {
            writeChangeOfOffer(standing, game.drawOffer().orElse(null), out);
        }
        out.writeNumber(END);
    }

    private static void writeChangeOfOffer(@Nullable Color from, @Nullable Color to, ByteWriter out) {
        if (from != to && from != null) {
            out.writeNumber(DECLINED);
        }
        if (from != to && to != null) {
            out.writeNumber(to == Color.WHITE ? WHITE_OFFERS : BLACK_OFFERS);
        }
    }

    static Game unpack(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, problem -> new PackedFormException("game", problem));
        int version = in.readVersion(LATEST_VERSION);
        Rulebook rulebook = PackedRulebook.read(in, version);
        if (version == 2 && PackedRulebook.version(rulebook) == 1) {
            throw new PackedFormException(
                    "game", "at byte 0, version 2 is unknown for a rulebook that version 1 holds");
        }
        Position start = readStart(in);
        if (!rulebook.canReferee(start.variant())) {
            throw in.error("a game of " + start.variant().title() + " cannot be played under " + rulebook);
        }
        Game game = resumed(rulebook, History.startingFrom(start), null);
        PackedMoves moves = new PackedMoves();
        // Keeping the places spares the check at the end from finding them again.
        int[] places = new int[bytes.length];
        for (int event = readEvent(in); event != END; event = readEvent(in)) {
            if (game.isOver()) {
                throw in.error("an event follows the end of the game");
            }
            try {
                if (event < FIRST_MOVE) {
                    game = replayOffer(game, event);
                } else {
                    places[game.plyCount()] = event - FIRST_MOVE;
                    game = replayMove(game, event - FIRST_MOVE, moves, in);
                }
            } catch (IllegalMoveException | RefusedActionException refused) {
                throw in.error("the rules refuse the event. " + refused.getMessage());
            }
        }
        game = readOutcome(game, version, in);
        in.requireExactly(pack(game, places));
        return game;
    }

    private static Game readOutcome(Game game, int version, ByteReader in) {
        int first = in.readInt("outcome", 0, version < 3 ? LAST_OUTCOME_BEFORE_VERSION_3 : RECORDED);
        boolean recorded = first == RECORDED;
        int code = recorded ? in.readInt("outcome", 1, OUTCOMES.size()) : first;
        if (code == 0) {
            return game;
        }
        if (code > OUTCOMES.size()) {
            throw in.error("no outcome has the code " + code);
        }
        Outcome outcome = OUTCOMES.get(code - 1);
        if (!(recorded
                ? PossibleOutcomes.canBeRecorded(outcome, game)
                : PossibleOutcomes.followsFromTheRules(outcome, game))) {
            throw in.error("the game cannot have ended as " + outcome);
        }
        return game.endedBy(outcome);
    }

    private static Position readStart(ByteReader in) {
        byte[] packed = in.readBytes("starting position", in.readByte("starting position"));
        try {
            return packed.length == 0 ? Position.initial() : Position.fromBytes(packed);
        } catch (PackedFormException damaged) {
            throw in.error("a damaged starting position begins. " + damaged.getMessage());
        }
    }

    private static int readEvent(ByteReader in) {
        return in.readInt("list of events", 0, Integer.MAX_VALUE);
    }

    private static Game replayOffer(Game game, int event) {
        return switch (event) {
            case WHITE_OFFERS -> game.offerDraw(Color.WHITE);
            case BLACK_OFFERS -> game.offerDraw(Color.BLACK);
            default -> game.declineDraw(game.drawOffer().orElse(Color.WHITE).opposite());
        };
    }

    private static Game replayMove(Game game, int place, PackedMoves moves, ByteReader in) {
        Move move = moves.moveAt(place, game.position());
        if (move == null) {
            throw in.error("there is no legal move number " + place + " in " + game.position());
        }
        Color offer = Game.offerAfterMove(game.drawOffer().orElse(null), game.position());
        return resumed(game.rulebook(), game.historyWith(move), offer);
    }

    private static Game resumed(Rulebook rulebook, History history, @Nullable Color offer) {
        return new Game(rulebook, history, offer, Rulings.automatic(history, rulebook, /* dead= */ false));
    }
}
