package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.testing.Serialization;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemKindsTest {
    @Test
    void theHiddenKindsAreThePublicOnes() {
        assertEquals(
                Arrays.toString(ProblemKind.values()).replace("]", ", OTHER]"), Arrays.toString(PgnProblem.values()));
    }

    /** The last column says whether release 2.0.0 had the error, and so may have stored it without a kind. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                | NOT_PGN            | true
            {"error": "none"}                 | NOT_PGN            | true
            1. e4 * 1. d4 *                   | SEVERAL_GAMES      | true
            1. e4 {\uDFFF} *                  | UNDECODABLE_BYTES  | true
            [Event "A"] [Site s] *            | BAD_TAG            | true
            [Variant "Losers"] *              | UNKNOWN_VARIANT    | true
            [FEN "8/8"] *                     | BAD_FEN            | true
            [Result "1-0"] 1. e4              | CUT_SHORT          | true
            [Result "1-0"] 1. e               | CUT_SHORT          | true
            1. e4 what *                      | UNREADABLE_MOVE    | true
            1. e5 *                           | ILLEGAL_MOVE       | true
            1. e4 f5 2. Qh5+ -- *             | ILLEGAL_MOVE       | true
            d4 d5 Nf3 e6 Nd2 *                | AMBIGUOUS_MOVE     | true
            1. e4 {open                       | UNBALANCED_BRACE   | true
            1. e4 ) *                         | BAD_VARIATION      | true
            1. e4 $256 *                      | BAD_ANNOTATION     | true
            1. e4 } *                         | UNBALANCED_BRACE   | false
            1. e4 e5 3. d4 *                  | MISSING_MOVES      | false
            """)
    void anErrorHasItsKind(String text, PgnProblem kind, boolean wasStored) throws Exception {
        PgnException error = Reading.error(text);
        assertEquals(kind, error.kind());
        assertEquals(kind, Serialization.copy(error, PgnException.class).kind());
        if (wasStored) {
            assertEquals(kind, StoredProblems.kindOf(error.getMessage()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Title [Event "A"] *                         | IGNORED_TEXT
            [White "A"] [Black "B"] [Black "C"] *       | REPEATED_TAG
            [Result "won"] *                            | BAD_TAG
            [SetUp "1"] *                               | BAD_FEN
            [FEN "4k3/8/8/8/8/8/8/4K3 w K - 0 1"] *     | BAD_FEN
            [FEN "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1"] * | UNDECLARED_CHESS960
            [Result "1-0"] 1. e4 0-1                    | CONTRADICTED_RESULT
            1. f3 e5 2. g4 Qh4# 1-0                     | CONTRADICTED_RESULT
            1... e4 *                                   | WRONG_MOVE_NUMBER
            1. e4 (1. d4 *) *                           | BAD_VARIATION
            1. e4 ($1) *                                | BAD_ANNOTATION
            1. e4 {[%clk soon]} *                       | UNREADABLE_COMMAND
            1. e5 *                                     | ILLEGAL_MOVE
            1. e4 what *                                | UNREADABLE_MOVE
            d4 d5 Nf3 e6 Nd2 *                          | AMBIGUOUS_MOVE
            """)
    void aWarningHasItsKindAlsoIfItWasStoredWithout(String text, PgnProblem kind) {
        PgnWarning warning = PgnGame.parse(text, Reading.SALVAGE).warnings().get(0);
        assertEquals(kind, warning.kind());
        assertEquals(warning, new PgnWarning(warning.line(), warning.column(), warning.token(), warning.explanation()));
    }
}
