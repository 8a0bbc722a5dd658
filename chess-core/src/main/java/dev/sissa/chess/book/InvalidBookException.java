package dev.sissa.chess.book;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.text.OneLine;
import java.nio.file.Path;

/** A file that is not a whole Polyglot book. */
public final class InvalidBookException extends ChessException {
    private static final long serialVersionUID = 1L;

    InvalidBookException(Path path, String problem) {
        super(
                OneLine.of("Cannot read " + path + " as a Polyglot book: " + problem),
                "the opening book is damaged, or is not in the Polyglot format");
    }
}
