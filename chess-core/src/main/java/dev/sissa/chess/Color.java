package dev.sissa.chess;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.internal.Pieces;

/** One of the two sides. */
public enum Color {
    /** The side that moves first. */
    WHITE,
    /** The side that moves second. */
    BLACK;

    /** Returns the other side. */
    @CheckReturnValue
    public Color opposite() {
        return this == WHITE ? BLACK : WHITE;
    }

    static Color of(int side) {
        return side == Pieces.WHITE ? WHITE : BLACK;
    }

    /** The rank on which this side's pieces start. */
    int homeRank() {
        return this == WHITE ? 0 : 7;
    }

    /** Returns the name as a sentence spells it: {@code White} or {@code Black}. */
    public String title() {
        return this == WHITE ? "White" : "Black";
    }
}
