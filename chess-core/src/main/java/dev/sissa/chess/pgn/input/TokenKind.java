package dev.sissa.chess.pgn.input;

import dev.sissa.chess.notation.algebraic.PlainSan;

/** What a piece of a game's text is. */
public enum TokenKind {
    /** Strict SAN, which {@link PlainSan} has read already. */
    PLAIN_MOVE,
    MOVE,
    NULL_MOVE,
    /** A word that looks like no move. It is still tried as one, which tells best what is wrong with it. */
    PROSE,
    /** A move number with its dots. */
    NUMBER,
    /** An {@code e.p.} that stands apart from its move. */
    EN_PASSANT,
    /** A {@code $} and its number. */
    NAG,
    /** Symbols such as {@code !?} that stand apart from their move. */
    SYMBOLS,
    /** A symbol such as {@code N}, which might be a piece instead. */
    LETTER_SYMBOL,
    /** With its opening brace or semicolon, but without a closing brace. */
    COMMENT,
    /** Follows a comment that salvage suspects of ending at the wrong brace. */
    DOUBTFUL_END,
    /** A closing brace outside any comment, which only salvage lets through. */
    STRAY_BRACE,
    OPEN,
    CLOSE,
    RESULT,
    /** What stands between the quotes of a tag. */
    TAG_VALUE;

    /** Whether the token is to be played on the board. */
    public boolean isPlayed() {
        return ordinal() <= PROSE.ordinal();
    }

    /** Whether the token may stand between a move number and its move. */
    public boolean isAnnotation() {
        return ordinal() >= EN_PASSANT.ordinal() && ordinal() <= STRAY_BRACE.ordinal();
    }
}
