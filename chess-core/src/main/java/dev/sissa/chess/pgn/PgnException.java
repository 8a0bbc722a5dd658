package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.pgn.input.Problem;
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

    /** It is null in an error that release 2.0.0 or an earlier one stored. */
    private final @Nullable PgnProblem kind;

    PgnException(long gameNumber, Problem fault) {
        this(gameNumber, fault, null);
    }

    PgnException(long gameNumber, Problem fault, @Nullable Throwable cause) {
        super(OneLine.of("Game " + gameNumber + ", " + fault), explain(gameNumber, fault, cause));
        if (cause != null) {
            initCause(cause);
        }
        this.gameNumber = gameNumber;
        this.line = fault.location().line();
        this.column = fault.location().column();
        this.token = fault.token();
        this.kind = PgnProblem.valueOf(fault.kind().name());
    }

    private static String explain(long gameNumber, Problem fault, @Nullable Throwable cause) {
        String problem = cause instanceof ChessException refusal ? refusal.explanation() : fault.explanation();
        return OneLine.of("game " + gameNumber + " cannot be read at line "
                + fault.location().line() + ", column " + fault.location().column() + ": " + problem);
    }

    /** Returns what kind of fault it is, by which a job can count or choose errors. */
    public PgnProblem kind() {
        return kind != null ? kind : StoredProblems.kindOf(String.valueOf(getMessage()));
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
