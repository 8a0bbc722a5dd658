package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.game.DrawReason.INSUFFICIENT_MATERIAL;
import static dev.sissa.chess.game.DrawReason.PERPETUAL_CHECK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertRefused;
import static dev.sissa.chess.game.Games.classic;
import static dev.sissa.chess.game.Games.fide;
import static dev.sissa.chess.game.Games.under;
import static dev.sissa.chess.game.RefusalReason.UNFOUNDED_CLAIM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.sissa.chess.Move;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The claims that only the traditional rules know: material that cannot force mate, and a perpetual check that is shown. */
class ClassicClaimsTest {
    private static final String QUEEN_CHECKS = "6k1/6p1/8/7Q/8/8/rr6/6K1 w";
    private static final String NOT_REPEATED = "no side has checked with every move of a threefold repetition, and ";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        two knights              | 4k3/8/8/8/8/8/8/1N2K1N1 w   | true
        two black knights        | 1n2k1n1/8/8/8/8/8/8/4K3 w   | true
        knight against bishop    | 4kb2/8/8/8/8/8/8/1N2K3 w    | true
        opposite bishops         | 4kb2/8/8/8/8/8/8/4KB2 w     | true
        three knights            | 4k3/8/8/8/8/8/8/NN2K1N1 w   | false
        two knights against one  | 4k1n1/8/8/8/8/8/8/1N2K1N1 w | false
        bishop and knight        | 4k3/8/8/8/8/8/8/1N2KB2 w    | false
        black bishop and knight  | 1n2kb2/8/8/8/8/8/8/4K3 w    | false
        a pawn                   | 4k3/8/8/8/8/8/P7/4K3 w      | false
        White mates on the board | 7k/8/5NK1/4N3/8/8/8/8 w     | false
        Black mates on the board | 8/8/8/8/4n3/5nk1/8/7K b     | false
        """)
    void materialThatCannotForceMate(String name, String fen, boolean claimable) {
        assertEquals(claimable, classic(fen).claimableDraws().contains(INSUFFICIENT_MATERIAL));
        assertFalse(fide(fen).isOver());
        assertEquals(Set.of(), fide(fen).claimableDraws());
    }

    @Test
    void aWrongClaimOfInsufficientMaterialSaysWhy() {
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim INSUFFICIENT_MATERIAL for WHITE: White has a forced mate, 1. Nf7#",
                () -> classic("7k/8/5NK1/4N3/8/8/8/8 w").claimDraw(INSUFFICIENT_MATERIAL));
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim INSUFFICIENT_MATERIAL for WHITE: that takes at most one minor piece each, or two knights"
                        + " against a bare king",
                () -> Game.start(Rulebook.classic()).claimDraw(INSUFFICIENT_MATERIAL));
    }

    @Test
    void aPerpetualIsClaimedAtOnceByTheSideThatChecks() {
        Game game = classic(QUEEN_CHECKS);
        assertDraw(PERPETUAL_CHECK, game.claimDraw(PERPETUAL_CHECK));
        assertEquals(Set.of(), game.claimableDraws(BLACK));
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim PERPETUAL_CHECK for BLACK: " + NOT_REPEATED + "Black cannot check without end",
                () -> game.play("Qe8+").claimDraw(PERPETUAL_CHECK));
    }

    @Test
    void aDeclaredMoveMustCheckAndKeepTheChecksGoing() {
        Game game = classic(QUEEN_CHECKS);
        assertEquals(Set.of(PERPETUAL_CHECK), Games.claimableBy(Move.parse("h5e8"), game));
        for (String move : List.of("h5h8", "h5h4")) {
            assertRefused(
                    UNFOUNDED_CLAIM,
                    "Cannot claim PERPETUAL_CHECK by declaring " + move + ": " + NOT_REPEATED
                            + "White cannot check without end",
                    () -> game.claimDraw(PERPETUAL_CHECK, Move.parse(move)));
        }
    }

    @ParameterizedTest
    @CsvSource({"8/8/8/6Pq/4p3/5Q2/p4K2/1k6 w", "5r2/2P1P1k1/1K6/5p2/4p3/5Q2/4q3/8 w", "6k1/6p1/8/7Q/8/8/rr6/6K1 w"})
    void oneReplyThatEndsTheChecksSpoilsADeclaredMove(String fen) {
        Game game = under(Rulebook.classic().withPerpetualCheckBudget(2000), fen);
        for (Move move : game.legalMoves()) {
            Game checked = game.apply(move);
            boolean everyReplyFails = checked.position().isCheck()
                    && checked.legalMoves().stream()
                            .allMatch(reply ->
                                    checked.apply(reply).claimableDraws().contains(PERPETUAL_CHECK));
            assertEquals(everyReplyFails, Games.claimableBy(move, game).contains(PERPETUAL_CHECK), move.toString());
        }
    }

    @Test
    void aDeclaredStalemateShowsNoPerpetual() {
        assertEquals(Set.of(), Games.claimableBy(Move.parse("b5b6"), classic("k7/8/8/1Q6/8/8/8/K7 w")));
    }

    @Test
    void anUndecidedSearchGrantsNoPerpetual() {
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim PERPETUAL_CHECK for WHITE: " + NOT_REPEATED + "endless checks could not be proved",
                () -> under(Rulebook.classic().withPerpetualCheckBudget(1), QUEEN_CHECKS)
                        .claimDraw(PERPETUAL_CHECK));
    }
}
