package dev.sissa.chess;

import dev.sissa.chess.text.OneLine;

/** Data that is not the packed form of a position, a move or a game: damaged, cut short, or from a later release. */
public final class PackedFormException extends ChessException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates the error.
     *
     * @param form what was being read, such as {@code "position"}
     * @param problem what is wrong, and where
     */
    public PackedFormException(String form, String problem) {
        super(OneLine.of("Cannot read the packed " + form + ": " + problem));
    }

    @Override
    public String explanation() {
        return "the stored data is damaged, or comes from a later release";
    }
}
