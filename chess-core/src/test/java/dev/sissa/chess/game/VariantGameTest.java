package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.Games.assertDraw;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.Variant;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.testing.Serialization;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VariantGameTest {
    private static final Instant NOW = Instant.EPOCH;
    private static final LiveOptions ONLINE =
            LiveOptions.defaults().withAutomaticDraws(true).withClaimsByEitherPlayer(true);

    /** Each side loses a knight to the other's rook, and drops the one that it won where its own stood. */
    private static final String CAPTURES_AND_DROPS = "a1a4 h8h5 a4a1 h5h8 N@h5 N@a4 ";

    private static final String KNIGHTS_EN_PRISE = "4k2r/8/8/7N/n7/8/8/R3K3[] w";

    private static Game game(Variant variant, String fen, String moves) {
        Position start = Position.fromFen(variant, fen);
        return Game.startingFrom(start).play(Uci.parseLine(start, moves));
    }

    private static Game throughPgn(Game game) {
        return PgnGame.parse(PgnGame.of(game).toPgn()).toLiveGame().game();
    }

    private static String outcome(Game game) {
        return game.outcome().map(Outcome::description).orElse("goes on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        CRAZYHOUSE       | 6k1/5ppp/8/8/8/8/8/4K3[R] w           | R@a8      | White wins by checkmate
        CRAZYHOUSE       | 6k1/5ppp/8/8/8/8/8/R3K3[n] w          | a1a8      | goes on
        CRAZYHOUSE       | 4k3/8/8/8/8/8/8/4K3[] w - - 150 90    | e1e2      | goes on
        ATOMIC           | r3k2r/4p3/8/8/8/8/8/4RK2 w            | e1e7      | White wins by blowing up the king
        ATOMIC           | 4k3/8/8/8/8/8/8/4K2R w                | ''        | Draw by insufficient material
        ATOMIC           | 7k/7b/8/8/8/8/8/KB6 w                 | a1a2      | goes on
        ANTICHESS        | 8/8/8/1p6/8/2K5/8/8 w                 | c3c4 b5c4 | White wins by having no move left
        ANTICHESS        | 8/8/p7/8/P7/8/8/8 w                   | a4a5      | Black wins by having no move left
        ANTICHESS        | 1b6/8/8/8/8/8/8/1B6 w                 | ''        | Draw by insufficient material
        HORDE            | 8/8/8/8/8/8/1k6/B7 b                  | b2a1      | Black wins by capturing the whole horde
        HORDE            | 4k3/8/8/p7/P7/8/8/8 w                 | ''        | Draw by stalemate
        HORDE            | k7/8/8/8/8/8/1R6/2R5 w                | c1a1      | White wins by checkmate
        RACING_KINGS     | 8/k5K1/8/8/8/8/8/8 w                  | g7g8      | goes on
        RACING_KINGS     | 8/k5K1/8/8/8/8/8/8 w                  | g7g8 a7a8 | Draw because both kings have reached the eighth rank
        RACING_KINGS     | 8/k5K1/8/8/8/8/8/8 w                  | g7g8 a7a6 | White wins by reaching the eighth rank first
        KING_OF_THE_HILL | 4k3/8/8/8/8/4K3/8/8 w - - 149 90      | e3e4      | White wins by bringing the king to the centre
        KING_OF_THE_HILL | 4k3/8/8/8/8/4K3/8/8 w - - 149 90      | e3e2      | Draw by the seventy-five-move rule
        THREE_CHECK      | 6k1/5ppp/8/8/8/8/8/R3K3 w - - 1+3 0 1 | a1a8      | White wins by giving the third check
        THREE_CHECK      | 6k1/5ppp/8/8/8/8/8/R3K3 w - - 2+3 0 1 | a1a8      | White wins by checkmate
        THREE_CHECK      | 2k5/8/8/1p1p1p1p/1P1P1P1P/8/8/2K5 w   | c1b1      | goes on
        """)
    void eachVariantEndsInItsOwnWay(Variant variant, String fen, String moves, String expected) {
        Game game = game(variant, fen, moves);
        assertEquals(expected, outcome(game));
        assertEquals(game, Game.fromBytes(game.toBytes()));
        assertEquals(game, throughPgn(game));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        CRAZYHOUSE       | 4k3/8/8/8/8/8/8/Q3K3[] w | 0-1     | 1-0
        ATOMIC           | 4k3/8/8/8/8/8/8/Q3K3 w   | 1/2-1/2 | 1-0
        ANTICHESS        | 7n/8/8/8/8/8/8/N7 w      | 1/2-1/2 | 1-0
        HORDE            | 4k3/8/8/8/8/8/8/B7 w     | 0-1     | 1/2-1/2
        RACING_KINGS     | 8/8/8/8/8/8/k6K/7Q w     | 0-1     | 1-0
        KING_OF_THE_HILL | 4k3/8/8/8/8/8/8/4K3 w    | 0-1     | 1-0
        THREE_CHECK      | 4k3/8/8/8/8/8/8/1N2K3 w  | 1/2-1/2 | 1-0
        """)
    void aLossIsJudgedByTheVariantsMaterial(Variant variant, String fen, String ifWhiteGoes, String ifBlackGoes) {
        Game game = game(variant, fen, "");
        LiveGame live = LiveGame.start(game, TimeControl.parse("60"), NOW);
        for (Color player : Color.values()) {
            for (Game ended : List.of(
                    game.timeOut(player),
                    game.resign(player),
                    live.abandon(player, NOW).game())) {
                assertEquals(player == WHITE ? ifWhiteGoes : ifBlackGoes, ended.result());
                assertEquals(ended, throughPgn(ended));
            }
        }
        assertEquals(ifWhiteGoes, live.at(Instant.MAX).result());
    }

    @Test
    void crazyhouseRepeatsAcrossCaptures() {
        Game thrice = game(Variant.CRAZYHOUSE, KNIGHTS_EN_PRISE, CAPTURES_AND_DROPS.repeat(2));
        assertEquals(3, thrice.repetitionCount());
        assertEquals(Set.of(DrawReason.THREEFOLD_REPETITION), thrice.claimableDraws());
        assertDraw(
                DrawReason.FIVEFOLD_REPETITION,
                game(Variant.CRAZYHOUSE, KNIGHTS_EN_PRISE, CAPTURES_AND_DROPS.repeat(4)));

        LiveGame live = LiveGame.start(thrice.previous().orElseThrow(), TimeControl.none(), ONLINE, NOW);
        assertDraw(
                DrawReason.THREEFOLD_REPETITION, live.apply(BLACK, "N@a4", NOW).game());
    }

    @Test
    void crazyhouseHasNoFiftyMoveRule() {
        Game game = game(Variant.CRAZYHOUSE, "4k3/8/8/8/8/8/8/R3K3[] w - - 120 90", "");
        assertEquals(
                RefusalReason.NOT_CLAIMABLE,
                assertThrows(RefusedActionException.class, () -> game.claimDraw(DrawReason.FIFTY_MOVES))
                        .reason());
        LiveGame live = LiveGame.start(game, TimeControl.none(), ONLINE, NOW);
        assertFalse(live.isOver());
        assertEquals(Set.of(), live.claimableDraws(BLACK));
    }

    @Test
    void aWinningMoveCannotBeDeclared() {
        Game game = game(Variant.KING_OF_THE_HILL, "4k3/8/8/8/8/4K3/8/8 w - - 99 90", "");
        assertEquals(Set.of(), Games.claimableBy(Move.parse("e3e4"), game));
        assertEquals(Set.of(DrawReason.FIFTY_MOVES), Games.claimableBy(Move.parse("e3e2"), game));
    }

    @Test
    void theViewsKnowDropsAndExplosions() {
        assertEquals(
                Set.of(Square.E1),
                game(Variant.CRAZYHOUSE, "4k3/8/8/8/8/8/8/4K3[Q] w", "")
                        .legalDestinations()
                        .keySet());
        assertEquals(
                List.of(Piece.BLACK_KNIGHT, Piece.WHITE_ROOK, Piece.BLACK_BISHOP),
                game(Variant.ATOMIC, "4k3/8/2p1b3/3n4/2P5/8/8/3RK3 w", "d1d5").capturedPieces());
    }

    @ParameterizedTest
    @EnumSource(names = "STANDARD", mode = EnumSource.Mode.EXCLUDE)
    void theClassicRulesRefuseAVariant(Variant variant) {
        Position start = Position.initial(variant);
        for (Rulebook rulebook : List.of(
                Rulebook.classic(),
                Rulebook.strictClassic(),
                Rulebook.encyclopedie(),
                Rulebook.fide().withPawnPassing(PawnPassing.FREE),
                Rulebook.fide().withRepetitionByPlacement(true))) {
            String message = assertThrows(IllegalArgumentException.class, () -> Game.startingFrom(start, rulebook))
                    .getMessage();
            assertTrue(message.contains(variant.title()), message);
            byte[] bytes = Game.startingFrom(start).toBytes();
            bytes[1] = Game.start(rulebook).toBytes()[1];
            assertThrows(PackedFormException.class, () -> Game.fromBytes(bytes));
        }
    }

    @ParameterizedTest
    @EnumSource(names = "STANDARD", mode = EnumSource.Mode.EXCLUDE)
    void aStoredOutcomeMustBePossible(Variant variant) {
        byte[] bytes = Game.startingFrom(Position.initial(variant)).toBytes();
        Set<String> opened = new TreeSet<>();
        for (int code = 0; code < 256; code++) {
            bytes[bytes.length - 1] = (byte) code;
            try {
                opened.add(outcome(Game.fromBytes(bytes)));
            } catch (PackedFormException refused) {
                assertTrue(code > 0);
            }
        }
        assertEquals(
                Set.of(
                        "goes on",
                        "White wins by resignation",
                        "Black wins by resignation",
                        "White wins on time",
                        "Black wins on time"),
                opened);
    }

    @Test
    void noRecordGivesADrawThatTheVariantLacks() {
        Game game = Game.startingFrom(Position.initial(Variant.CRAZYHOUSE));
        for (DrawReason reason : List.of(
                DrawReason.FIFTY_MOVES,
                DrawReason.INSUFFICIENT_MATERIAL,
                DrawReason.DEAD_POSITION,
                DrawReason.RACE_TIED)) {
            assertThrows(RefusedActionException.class, () -> game.withOutcome(new Outcome.Draw(reason)));
        }
    }

    @Property(seed = "1", tries = 64)
    @Tag("slow")
    void everyGameComesBackHoweverItEnds(@ForAll Variant variant, @ForAll long seed) throws Exception {
        Random random = new Random(seed);
        Rulebook rulebook = Rulebook.fide()
                .withAutomaticDrawsClaimable(random.nextBoolean())
                .withHelpmateBudget(50);
        LiveGame live =
                LiveGame.start(Game.startingFrom(Position.initial(variant), rulebook), TimeControl.parse("60"), NOW);
        for (int plies = random.nextInt(300); plies > 0 && !live.isOver(); plies--) {
            live = live.apply(
                    live.clock().sideToMove(),
                    Games.randomMove(live.game(), random).toString(),
                    NOW);
        }
        Game played = live.game();
        assertEquals(
                played.positions().stream()
                        .filter(played.position()::isSamePosition)
                        .count(),
                played.repetitionCount());
        assertEquals(played.position().winner(), played.winner());

        List<LiveGame> all = new ArrayList<>(List.of(live, live.at(Instant.MAX)));
        if (!live.isOver()) {
            Color player = live.clock().sideToMove();
            all.addAll(List.of(
                    live.resign(player, NOW), live.abandon(player, NOW), live.forfeit(player, NOW), live.abort(NOW)));
            for (DrawReason reason : live.claimableDraws(player)) {
                all.add(live.claimDraw(player, reason, NOW));
            }
        }
        for (LiveGame stored : all) {
            assertEquals(stored, Serialization.copy(stored, LiveGame.class));
            assertEquals(stored.game(), Game.fromBytes(stored.game().toBytes()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "THREE_CHECK, 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 +2+0, a1a8, true",
        "THREE_CHECK, 6k1/5pp1/8/8/8/8/8/R3K3 w - - 0 1 +2+0, a1a8, false",
        "KING_OF_THE_HILL, 8/8/8/8/8/R1K4k/8/6R1 w, c3d4, false",
        "KING_OF_THE_HILL, 8/8/8/8/7p/R1K4k/7p/6R1 w, c3d4, true"
    })
    void aVariantsWinMayBeRecordedAsMateIfItIsOne(Variant variant, String fen, String move, boolean mate) {
        Game game = game(variant, fen, move);
        Outcome outcome = new Outcome.Win(WHITE, WinReason.CHECKMATE);

        assertThrows(RefusedActionException.class, () -> game.withOutcome(new Outcome.Win(BLACK, WinReason.CHECKMATE)));
        if (mate) {
            assertEquals(
                    outcome,
                    Game.fromBytes(game.withOutcome(outcome).toBytes())
                            .outcome()
                            .orElseThrow());
        } else {
            assertThrows(RefusedActionException.class, () -> game.withOutcome(outcome));
        }
    }
}
