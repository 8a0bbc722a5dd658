package dev.sissa.benchmarks.engine;

/** An engine that is missing, has died, hangs, or does not know {@code go perft}. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    EngineException(String message) {
        super(message);
    }
}
