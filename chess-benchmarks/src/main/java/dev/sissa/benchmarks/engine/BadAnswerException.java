package dev.sissa.benchmarks.engine;

/** An engine that does not know {@code go perft}, or whose answer to it makes no sense. */
public final class BadAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadAnswerException(String message) {
        super(message);
    }
}
