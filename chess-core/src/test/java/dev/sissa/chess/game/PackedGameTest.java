package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.PERPETUAL_CHECK;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.game.Games.KNIGHTS_OUT_AND_BACK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertWin;
import static dev.sissa.chess.game.Games.classic;
import static dev.sissa.chess.game.Games.fide;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Serialization;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bytes in these tests are in users' databases: cases may be added, but never changed. */
class PackedGameTest {
    private static final Game OPEN = Game.start().play("e4 e5");

    /** The version, the default rulebook, the initial position, and 1. e4 e5. */
    private static final String OPEN_BYTES = "01 00 00 14 08";

    private static final String WALL = "2k5/8/8/1p1p1p1p/1P1P1P1P/8/8/2K5 w";

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    private static String start(String fen) {
        byte[] packed = Position.fromFen(fen).toBytes();
        return HexFormat.of().toHexDigits((byte) packed.length) + HexFormat.of().formatHex(packed);
    }

    private static void assertPacked(String hex, Game game) {
        assertEquals(hex.replace(" ", ""), HexFormat.of().formatHex(game.toBytes()));
        assertEquals(game, Game.fromBytes(bytes(hex)));
    }

    private static void assertDamaged(String hex, String problem) {
        String message = assertThrows(PackedFormException.class, () -> Game.fromBytes(bytes(hex)))
                .getMessage();
        assertTrue(message.startsWith("Cannot read the packed game: " + problem), message);
    }

    @Test
    void movesAndOffers() {
        assertPacked("01 00 00 00 00", Game.start());
        assertPacked(OPEN_BYTES + "00 00", OPEN);
        assertPacked(OPEN_BYTES + "02 00 00", OPEN.offerDraw(BLACK));
        Game offered = OPEN.offerDraw(WHITE).play("Ke2");
        assertPacked(OPEN_BYTES + "01 05 00 00", offered);
        assertPacked(OPEN_BYTES + "01 05 03 00 00", offered.declineDraw(BLACK));
        assertPacked(
                OPEN_BYTES + "01 05 03 02 00 00", offered.declineDraw(BLACK).offerDraw(BLACK));
        assertPacked(OPEN_BYTES + "01 05 00 0c", offered.acceptDraw(BLACK));
    }

    @Test
    void aLateMoveAmongHundredsTakesTwoBytes() {
        String fen = "QQQQQQQK/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/ppQ4Q/kbQQQQQQ w";
        assertPacked("01 00" + start(fen) + "8802 00 00", fide(fen).apply(Move.parse("h8g7")));
    }

    @Test
    void rulebooks() {
        assertPacked("01 08 00 00 00", Game.start(Rulebook.classic()));
        assertPacked("01 0d 00 00 00", Game.start(Rulebook.encyclopedie()));
        Rulebook custom = Rulebook.fide().withPawnPassing(PawnPassing.FREE).withAutomaticDrawsClaimable(true);
        assertPacked("01 12 00 00 00", Game.start(custom));
        assertPacked("01 32 0d c09a0c c0843d 03 a0c21e 00 00 00", Game.start(custom.withAgreementFromMove(13)));
        assertPacked(
                "01 32 02 00 05 04 ffffffffffffffff7f 00 00 00",
                Game.start(custom.withPerpetualCheckBudget(0)
                        .withForcedMateBudget(5)
                        .withForcedMateHorizon(4)
                        .withHelpmateBudget(Long.MAX_VALUE)));
    }

    @Test
    void outcomes() {
        Game repeated = Game.start().play(KNIGHTS_OUT_AND_BACK.repeat(2));
        String rook = "6k1/8/6K1/8/8/8/8/R7 w - - ";
        List<Game> byCode = List.of(
                OPEN,
                fide(rook + "0 1").play("Ra8#"),
                Game.start().play("f3 e5 g4 Qh4#"),
                OPEN.resign(BLACK),
                OPEN.resign(WHITE),
                OPEN.timeOut(BLACK),
                OPEN.timeOut(WHITE),
                fide("k7/8/8/8/8/8/8/K7 w"),
                classic("6k1/6p1/8/7Q/8/8/rr6/6K1 w").claimDraw(PERPETUAL_CHECK),
                fide("k7/8/1Q6/8/8/8/8/K7 b"),
                repeated.claimDraw(THREEFOLD_REPETITION),
                fide(rook + "99 90").claimDraw(FIFTY_MOVES, Move.parse("a1a2")),
                OPEN.agreeDraw(),
                repeated.play(KNIGHTS_OUT_AND_BACK.repeat(2)),
                fide(rook + "150 90"),
                fide(WALL + " - - 150 90"),
                fide(rook + "0 1").timeOut(WHITE));
        for (int code = 0; code < byCode.size(); code++) {
            byte[] bytes = byCode.get(code).toBytes();
            assertEquals(code, bytes[bytes.length - 1]);
            assertEquals(byCode.get(code), Game.fromBytes(bytes));
        }
    }

    @Test
    void outcomesThatDoNotFollowFromTheRules() {
        assertPacked("03 00 00 00 7f 11", Game.start().withOutcome(new Outcome.Win(WHITE, WinReason.ABANDONMENT)));
        assertPacked("03 00 00 00 7f 18", Game.start().withOutcome(new Outcome.Win(BLACK, WinReason.UNKNOWN)));
        assertPacked("03 00 00 00 7f 1b", Game.start().withOutcome(new Outcome.DoubleForfeit()));
        assertPacked("03 00 00 00 7f 1c", Game.start().withOutcome(new Outcome.NoResult()));
        assertPacked(
                "03 00 00 00 7f 0c",
                Game.start().withOutcome(OPEN.agreeDraw().outcome().orElseThrow()));
        assertPacked(OPEN_BYTES + "00 03", OPEN.withOutcome(new Outcome.Win(WHITE, WinReason.RESIGNATION)));
    }

    @Test
    void rulingsThatABetterSearchWouldChangeStandAsStored() {
        Game playedOnInADeadPosition = Game.fromBytes(bytes("01 00" + start(WALL) + "04 00 05"));
        assertEquals("1. Kb1", playedOnInADeadPosition.toSan());
        assertWin(WHITE, WinReason.TIMEOUT, playedOnInADeadPosition);
        String mateIsComing = start("7k/8/5K2/8/8/8/8/6R1 b - - 100 90");
        assertDraw(FIFTY_MOVES, Game.fromBytes(bytes("01 08" + mateIsComing + "00 0b")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        02 00 00 00 00          | at byte 0, version 2 is unknown
        01 03 00 00 00          | at byte 1, the rulebook has an unknown rule for passing
        01 40 00 00 00          | at byte 1, no release writes this byte here
        01 20 01 00 00 02       | at byte 5, the horizon for forced mates is 2, not from 3
        01 00 05 01             | at byte 3, the bytes end before the starting position is complete
        01 00 01 07 00 00       | at byte 3, a damaged starting position begins. Cannot read the packed position
        01 00 00 14             | at byte 4, the bytes end before the list of events is complete
        01 00 00 18 00 00       | at byte 3, there is no legal move number 20 in rnbqkbnr/
        01 00 00 01 00 00       | at byte 3, the rules refuse the event. Cannot offer a draw
        01 08 00 03 00 00       | at byte 3, the rules refuse the event. Cannot decline a draw
        01 08 00 01 02 04 00 00 | at byte 5, an event follows the end of the game
        01 00 00 00 11          | at byte 4, the outcome is 17, not from 0 to 16
        01 00 00 00 01          | at byte 4, the game cannot have ended as Win[winner=WHITE, reason=CHECKMATE]
        01 00 00 00 08          | at byte 4, the game cannot have ended as Draw[reason=PERPETUAL_CHECK]
        01 00 00 00 09          | at byte 4, the game cannot have ended as Draw[reason=STALEMATE]
        01 00 00 00 0a          | at byte 4, the game cannot have ended as Draw[reason=THREEFOLD_REPETITION]
        01 00 00 00 0c          | at byte 4, the game cannot have ended as Draw[reason=AGREEMENT]
        01 08 00 00 0f          | at byte 4, the game cannot have ended as Draw[reason=DEAD_POSITION]
        03 00 00 00 00          | at byte 0, no release writes this byte here
        03 00 00 00 7e          | at byte 4, no outcome has the code 126
        03 00 00 00 7f 01       | at byte 5, the game cannot have ended as Win[winner=WHITE, reason=CHECKMATE]
        03 00 00 00 7f 1d       | at byte 5, the game cannot have ended as Win[winner=WHITE, reason=EXPLOSION]
        03 00 00 00 13          | at byte 4, the game cannot have ended as Win[winner=WHITE, reason=FORFEIT]
        01 00 00 00 00 00       | at byte 5, more bytes follow the end
        """)
    void damageIsNamed(String hex, String problem) {
        assertDamaged(hex, problem);
    }

    @Test
    void theRulesOutrankWhatIsStored() {
        String stalemate = "01 00" + start("k7/8/1Q6/8/8/8/8/K7 b");
        assertDamaged(stalemate + "00 03", "at byte 18, the game cannot have ended as Win");
        assertDamaged(stalemate + "00 00", "at byte 18, no release writes this byte here");
        String bareBlackKing = "01 00" + start("k7/8/8/8/8/8/8/K6R w");
        assertDamaged(bareBlackKing + "00 06", "at byte 18, the game cannot have ended as Win[winner=BLACK");
        assertWin(WHITE, WinReason.TIMEOUT, Game.fromBytes(bytes(bareBlackKing + "00 05")));
        String promotion = start("8/1P5k/8/8/8/8/8/K7 w");
        assertDamaged("01 0d" + promotion + "07 00 00", "at byte 17, the rules refuse the event. Illegal move b7b8n");
    }

    @Property(seed = "41", tries = 150)
    void everyGameComesBackHoweverItEnds(@ForAll(supplier = Games.class) Game game, @ForAll Color player)
            throws Exception {
        List<Game> games = new ArrayList<>(List.of(game));
        if (!game.isOver()) {
            games.add(game.timeOut(player));
            game.claimableDraws(player).forEach(reason -> games.add(game.claimDraw(player, reason)));
            Move move = game.legalMoves().get(0);
            Games.claimableBy(move, game).forEach(reason -> games.add(game.claimDraw(reason, move)));
        }
        for (Game stored : games) {
            assertEquals(stored, Game.fromBytes(stored.toBytes()));
        }
        assertEquals(game, Serialization.copy(game, Game.class));
    }

    @Property(seed = "42", tries = 10)
    void damagedBytesAreRefusedOrAnotherLegalGame(@ForAll(supplier = Games.class) Game game) {
        byte[] bytes = game.toBytes();
        for (int i = 0; i < bytes.length; i++) {
            byte[] cut = Arrays.copyOf(bytes, i);
            assertThrows(PackedFormException.class, () -> Game.fromBytes(cut));
            byte[] damaged = bytes.clone();
            damaged[i] ^= (byte) (1 << i % 8);
            try {
                assertArrayEquals(damaged, Game.fromBytes(damaged).toBytes());
            } catch (PackedFormException refused) {
                assertTrue(refused.getMessage().startsWith("Cannot read the packed game: at byte "));
            }
        }
    }
}
