package dev.sissa.chess.game;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.PERPETUAL_CHECK;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.game.Games.KNIGHTS_OUT_AND_BACK;
import static dev.sissa.chess.game.Games.assertDraw;
import static dev.sissa.chess.game.Games.assertRefused;
import static dev.sissa.chess.game.Games.fide;
import static dev.sissa.chess.game.Games.under;
import static dev.sissa.chess.game.RefusalReason.NOT_YOUR_TURN;
import static dev.sissa.chess.game.RefusalReason.UNFOUNDED_CLAIM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Square;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepetitionTest {
    private static final String QUEEN_CHECKS = "6k1/6p1/8/7Q/8/8/rr6/6K1 w";
    private static final String CYCLE = "Qe8+ Kh7 Qh5+ Kg8 ";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        no pawn can take in passing | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq | a4 Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8 Nb1 | 3
        a pawn can take in passing  | 3k4/2p5/8/KP6/8/8/8/6N1 b   | c5 Nf3 Ke8 Ng1 Kd8 Nf3 Ke8 Ng1 Kd8 | 2
        that pawn is pinned         | 3k4/2p5/8/KP5r/8/8/8/6N1 b  | c5 Nf3 Ke8 Ng1 Kd8 Nf3 Ke8 Ng1 Kd8 | 3
        the start counts            | 6k1/8/8/8/8/8/R7/6K1 w      | Rb2 Kh8 Ra2 Kg8 Rc2 Kf8 Ra2 Kg8    | 3
        castling rights were lost   | 4k2r/8/8/8/8/8/8/R3K3 w Qk  | Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8    | 2
        the other side is to move   | 6k1/8/8/8/8/8/R7/6K1 w      | Rb2 Kh8 Rc2 Kg8 Ra2                | 1
        """)
    void occurrencesAreCountedByTheLaws(String name, String fen, String line, int count) {
        Game game = fide(fen).play(line);
        assertEquals(count, game.repetitionCount());
        assertEquals(count == 3 ? Set.of(THREEFOLD_REPETITION) : Set.of(), game.claimableDraws());
        assertFalse(game.isOver());
    }

    @Test
    void withoutEnPassantADoubleStepSetsNoPositionApart() {
        Game game = under(Rulebook.fide().withPawnPassing(PawnPassing.FREE), "3k4/2p5/8/KP6/8/8/8/6N1 b")
                .play("c5");
        assertEquals(Optional.of(Square.C6), game.position().enPassantSquare());
        assertEquals(3, game.play("Nf3 Ke8 Ng1 Kd8 Nf3 Ke8 Ng1 Kd8").repetitionCount());
    }

    @Test
    void aClaimCanRestOnADeclaredMoveWhichIsNotPlayed() {
        Game game = Game.start().play("Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1");
        Move back = Move.parse("c6b8");
        assertEquals(Set.of(), game.claimableDraws());
        assertEquals(Set.of(THREEFOLD_REPETITION), Games.claimableBy(back, game));
        assertEquals(List.of(back), game.movesAllowingClaim(THREEFOLD_REPETITION));
        Game drawn = game.claimDraw(THREEFOLD_REPETITION, back);
        assertDraw(THREEFOLD_REPETITION, drawn);
        assertEquals(game.moves(), drawn.moves());
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim THREEFOLD_REPETITION for BLACK: the position must occur 3 times, and has occurred only 2 times",
                () -> game.claimDraw(THREEFOLD_REPETITION));
        assertThrows(IllegalMoveException.class, () -> game.claimDraw(THREEFOLD_REPETITION, Move.parse("c6c5")));
    }

    @Test
    void onlyThePlayerToMoveClaims() {
        Game game = Game.start(Rulebook.classic()).play(KNIGHTS_OUT_AND_BACK.repeat(2));
        assertDraw(THREEFOLD_REPETITION, game.claimDraw(WHITE, THREEFOLD_REPETITION));
        assertRefused(
                NOT_YOUR_TURN,
                "Cannot claim THREEFOLD_REPETITION for BLACK: only the player to move may make this claim",
                () -> game.claimDraw(BLACK, THREEFOLD_REPETITION));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Qe8+"})
    void aRepetitionByChecksIsAPerpetualForWhoeverIsToMove(String more) {
        Game game = fide(QUEEN_CHECKS).play(CYCLE + CYCLE + more);
        assertEquals(Set.of(THREEFOLD_REPETITION, PERPETUAL_CHECK), game.claimableDraws());
        assertDraw(PERPETUAL_CHECK, game.claimDraw(PERPETUAL_CHECK));
    }

    @Test
    void oneQuietMoveAmongTheLastThreeOccurrencesSpoilsThePerpetual() {
        Game game = fide(QUEEN_CHECKS).play("Qh4 Kf8 Qh5 Kg8 " + CYCLE);
        assertEquals(Set.of(THREEFOLD_REPETITION), game.claimableDraws());
        assertEquals(
                Set.of(THREEFOLD_REPETITION, PERPETUAL_CHECK), game.play(CYCLE).claimableDraws());
    }

    @Test
    void underTheLawsChecksMustBePlayedOut() {
        assertRefused(
                UNFOUNDED_CLAIM,
                "Cannot claim PERPETUAL_CHECK for WHITE: no side has checked with every move of a threefold repetition",
                () -> fide(QUEEN_CHECKS).play(CYCLE).claimDraw(PERPETUAL_CHECK));
    }
}
