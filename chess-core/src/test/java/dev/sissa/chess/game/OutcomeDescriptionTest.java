package dev.sissa.chess.game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Color;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeDescriptionTest {
    @ParameterizedTest
    @CsvSource({
        "WHITE, CHECKMATE,   White wins by checkmate",
        "BLACK, RESIGNATION, Black wins by resignation",
        "WHITE, TIMEOUT,     White wins on time",
        "BLACK, UNKNOWN,     Black wins",
    })
    void aWinNamesTheWinnerAndTheWay(Color winner, WinReason reason, String description) {
        assertEquals(description, new Outcome.Win(winner, reason).description());
    }

    @ParameterizedTest
    @CsvSource({
        "INSUFFICIENT_MATERIAL, Draw by insufficient material",
        "PERPETUAL_CHECK, Draw by perpetual check",
        "STALEMATE, Draw by stalemate",
        "THREEFOLD_REPETITION, Draw by threefold repetition",
        "FIFTY_MOVES, Draw by the fifty-move rule",
        "AGREEMENT, Draw by agreement",
        "FIVEFOLD_REPETITION, Draw by fivefold repetition",
        "SEVENTY_FIVE_MOVES, Draw by the seventy-five-move rule",
        "DEAD_POSITION, Draw because neither side can mate",
        "OPPONENT_CANNOT_MATE, 'Draw because the opponent of the player who resigned, left or ran out of time cannot win'",
        "UNKNOWN, Draw",
    })
    void aDrawNamesItsRule(DrawReason reason, String description) {
        assertEquals(description, new Outcome.Draw(reason).description());
    }
}
