package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.pgn.input.BadGame;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.text.Explanations;
import dev.sissa.chess.text.OneLine;
import org.jspecify.annotations.Nullable;

/**
 * A game that cannot be read. If a move or the FEN tag is at fault, the {@linkplain #getCause() cause} is the error that
 * it gave, such as an {@link dev.sissa.chess.IllegalMoveException}.
 */
public final class PgnException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final long gameNumber;
    private final long line;
    private final int column;
    private final String token;

    PgnException(long gameNumber, Problem fault) {
        this(gameNumber, fault, null);
    }

    private PgnException(long gameNumber, Problem fault, @Nullable Throwable cause) {
        super(OneLine.of("Game " + gameNumber + ", " + fault), explain(gameNumber, fault, cause));
        if (cause != null) {
            initCause(cause);
        }
        this.gameNumber = gameNumber;
        this.line = fault.location().line();
        this.column = fault.location().column();
        this.token = fault.token();
    }

    PgnException(long gameNumber, BadGame bad) {
        this(gameNumber, bad.problem, bad.getCause());
    }

    private static String explain(long gameNumber, Problem fault, @Nullable Throwable cause) {
        String problem = cause instanceof ChessException refusal
                ? refusal.explanation()
                : Explanations.withoutAdvice(fault.explanation());
        return OneLine.of("game " + gameNumber + " cannot be read at line "
                + fault.location().line() + ", column " + fault.location().column() + ": " + problem);
    }

    /** Returns the number of the game in the input, counted from 1. Bad games count too. */
    public long gameNumber() {
        return gameNumber;
    }

    /** Returns the line on which the token starts, counted from 1. */
    public long line() {
        return line;
    }

    /** Returns the column in which the token starts, counted from 1. */
    public int column() {
        return column;
    }

    /** Returns the text at fault, or its beginning if it is long. */
    public String token() {
        return token;
    }
}
