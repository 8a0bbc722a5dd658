package dev.sissa.chess.notation;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.text.OneLine;
import java.nio.file.Path;

/** A bad line in an EPD file. Its cause is the error that {@link Epd#parse} gives for that line. */
public final class EpdException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final long line;

    EpdException(Path file, long line, ChessException cause) {
        super(
                OneLine.of(file + ", line " + line + ": " + cause.getMessage()),
                "in line " + line + " of the file, " + cause.explanation());
        initCause(cause);
        this.line = line;
    }

    /** Returns the number of the line, counted from 1. */
    public long line() {
        return line;
    }
}
