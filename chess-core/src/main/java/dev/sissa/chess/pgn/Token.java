package dev.sissa.chess.pgn;

import java.util.List;

/**
 * A piece of movetext.
 *
 * @param text what was written, or for a comment its collapsed content
 * @param value the text that is to be read as a move, the result in its standard spelling, or what is wrong
 * @param nags the annotations that the token stands for or ends with
 */
record Token(Kind kind, String text, String value, List<Integer> nags) {
    static final Token OPEN = of(Kind.OPEN, "(");
    static final Token CLOSE = of(Kind.CLOSE, ")");

    enum Kind {
        MOVE,
        NULL_MOVE,
        /** A word that looks like no move. It is still tried as one, which tells best what is wrong with it. */
        PROSE,
        /** An {@code e.p.} that stands apart from its move. */
        EN_PASSANT,
        NAGS,
        COMMENT,
        OPEN,
        CLOSE,
        RESULT,
        INVALID
    }

    static Token of(Kind kind, String text) {
        return new Token(kind, text, text, List.of());
    }
}
