package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.packing.ByteReader;
import dev.sissa.chess.packing.ByteWriter;
import dev.sissa.chess.text.Results;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The packed form of a live game, which docs/packed-forms.md describes. Stored data depends on every constant here. */
final class PackedLiveGame {
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 8 << 20;

    /** A ply takes up to two bytes, and two more for the draw offers before it. The rest is the game's heading. */
    private static final int MOST_BYTES_OF_GAME = 4 * LiveGame.MOST_PLIES + 200;

    private static final int MOST_BYTES_A_CHARACTER = 3;

    /** The results from code 1 on. Code 0 is a game that goes on. */
    private static final List<String> RESULTS =
            List.of(Results.WHITE_WINS, Results.BLACK_WINS, Results.DRAW, Results.DOUBLE_FORFEIT, Results.UNKNOWN);

    /** The players from code 1 on. Code 0 is neither. */
    private static final List<Color> PLAYERS = List.of(Color.WHITE, Color.BLACK);

    private PackedLiveGame() {}

    static byte[] pack(LiveGame live) {
        return pack(live, packGame(live));
    }

    /**
     * Leaves out an outcome that the ending implies, so that the bytes are the ones that release 1.1.0 wrote. That release
     * did include a loss on time, when it followed from the rules.
     */
    private static byte[] packGame(LiveGame live) {
        Game game = live.game();
        Game played = game.withoutOutcome();
        Ending ending = live.ending().orElse(null);
        if (ending == null
                || !ended(
                                played,
                                ending.result(),
                                ending.termination(),
                                ending.player().orElse(null))
                        .equals(game)) {
            return game.toBytes();
        }
        byte[] bare = played.toBytes();
        byte[] timedOut = ending.termination().equals(Termination.TIME_FORFEIT) ? game.toBytes() : bare;
        boolean sameVersion = timedOut[0] == bare[0];
        return sameVersion ? timedOut : bare;
    }

    private static Game ended(Game stored, String result, Termination termination, @Nullable Color player) {
        return stored.isOver() && stored.result().equals(result)
                ? stored
                : stored.withOutcome(termination.outcome(result, player));
    }

    private static byte[] pack(LiveGame live, byte[] game) {
        ByteWriter out = new ByteWriter();
        out.writeByte(VERSION);
        out.writeNumber(game.length);
        out.writeBytes(game);
        PackedClock.write(live.clock(), out);
        live.history.steps().forEach(step -> writeStep(step, out));
        writePlayer(live.takeBackProposal(), out);
        out.writeNumber(live.isOver() ? RESULTS.indexOf(live.result()) + 1 : 0);
        live.ending().ifPresent(ending -> {
            writePlayer(ending.player(), out);
            out.writeText(ending.termination().toString());
        });
        byte[] body = out.toBytes();
        out.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                .putInt(checksum(body, body.length))
                .array());
        return out.toBytes();
    }

    private static void writeStep(ClockHistory step, ByteWriter out) {
        boolean follows = step.before != null && step.turn.equals(usualNext(step.before.turn, step.reading));
        out.writeNumber(2 * (step.reading + 1) + (follows ? 0 : 1));
        if (!follows) {
            PackedClock.writeTimes(step.turn, out);
        }
    }

    /** Mostly the mover keeps what the clock showed, and the opponent's time does not change. */
    private static Turn usualNext(Turn turn, long reading) {
        long moversTime = reading == ClockHistory.NO_READING ? turn.timeOf(turn.player()) : reading;
        return turn.next(moversTime, turn.timeOf(turn.player().opposite()));
    }

    private static void writePlayer(Optional<Color> player, ByteWriter out) {
        out.writeNumber(player.map(PLAYERS::indexOf).orElse(-1) + 1);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }

    static LiveGame unpack(byte[] bytes) {
        ByteReader in = new ByteReader(bytes, PackedLiveGame::error);
        requireWhole(bytes, in);
        byte[] packedGame = in.readBytes("game", in.readInt("length of the game", 0, MOST_BYTES_OF_GAME));
        Game game = unpackGame(packedGame, in);
        ChessClock clock = PackedClock.read(in);
        if (clock.sideToMove() != game.position().sideToMove() || clock.turn.presses() > game.plyCount()) {
            throw in.error("the clock belongs to another game");
        }
        LiveGame live = readEnding(new LiveGame(game, clock, readHistory(clock.turn, in), readPlayer(in), null), in);
        if (!isPossible(live) || (live.isOver() && game.drawOffer().isPresent())) {
            throw in.error("the ending, the clock and the offers contradict each other");
        }
        in.requireExactly(pack(live, packedGame));
        return live;
    }

    /** A damaged clock time is still a valid number, so only a checksum can detect it. */
    private static void requireWhole(byte[] bytes, ByteReader in) {
        if (bytes.length > MOST_BYTES) {
            throw error("it has " + bytes.length + " bytes, and none has more than " + MOST_BYTES);
        }
        in.readVersion(VERSION);
        int end = bytes.length - Integer.BYTES;
        if (end < 1 || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
            throw error("the checksum is wrong, so the bytes are damaged, cut short or something else");
        }
    }

    private static Game unpackGame(byte[] packed, ByteReader in) {
        Game game;
        try {
            game = Game.fromBytes(packed);
        } catch (PackedFormException damaged) {
            throw in.error("a damaged game begins. " + damaged.getMessage());
        }
        if (game.plyCount() > LiveGame.MOST_PLIES) {
            throw in.error("the game has more than " + LiveGame.MOST_PLIES + " plies");
        }
        return game;
    }

    private static ClockHistory readHistory(Turn last, ByteReader in) {
        Color first = last.presses() % 2 == 0 ? last.player() : last.player().opposite();
        in.readInt("mark of the first turn", 1, 1);
        ClockHistory history = ClockHistory.startingWith(PackedClock.readTimes(first, 0, in));
        while (history.turn.presses() < last.presses()) {
            long code = in.readLong("clock reading", 0, 2 * (Nanos.LONGEST + 1) + 1);
            long reading = code / 2 - 1;
            Turn usual = usualNext(history.turn, reading);
            history = history.then(
                    code % 2 == 0 ? usual : PackedClock.readTimes(usual.player(), usual.presses(), in), reading);
        }
        return history;
    }

    private static @Nullable Color readPlayer(ByteReader in) {
        int code = in.readInt("player", 0, PLAYERS.size());
        return code == 0 ? null : PLAYERS.get(code - 1);
    }

    private static LiveGame readEnding(LiveGame stored, ByteReader in) {
        int code = in.readInt("result", 0, RESULTS.size());
        if (code == 0) {
            return stored;
        }
        Color player = readPlayer(in);
        String words = in.readText("termination", MOST_BYTES_A_CHARACTER * Termination.LONGEST);
        if (words.length() > Termination.LONGEST) {
            throw in.error("the termination is too long");
        }
        Termination termination = Termination.of(words);
        Game game = ended(stored.game(), RESULTS.get(code - 1), termination, player);
        Ending ending = new Ending(game.outcome().orElseThrow(), termination, player);
        return new LiveGame(
                game, stored.clock(), stored.history, stored.takeBackProposal().orElse(null), ending);
    }

    private static boolean isPossible(LiveGame live) {
        ChessClock clock = live.clock();
        if (live.isOver()) {
            return !clock.isRunning() && live.takeBackProposal().isEmpty();
        }
        return !live.game().isOver()
                && !clock.isFlagDown()
                && live.takeBackProposal().map(clock.turn::movesMadeBy).orElse(1) > 0;
    }

    private static PackedFormException error(String problem) {
        return new PackedFormException("live game", problem);
    }
}
