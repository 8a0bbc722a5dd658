package dev.sissa.chess.pgn.input;

import dev.sissa.chess.ChessException;
import org.jspecify.annotations.Nullable;

/** Carries a game's fault out to the exported package, which has the public error. */
public final class BadGame extends RuntimeException {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("serial") // it never leaves the library
    public final Problem problem;

    public BadGame(Problem problem, @Nullable ChessException cause) {
        super(null, cause, false, false);
        this.problem = problem;
    }
}
