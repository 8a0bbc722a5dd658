package dev.sissa.chess;

/** The colour of an arrow or a marked square, on a diagram or in a PGN comment. */
public enum MarkColor {
    /** Green, which a diagram uses when no colour is given. */
    GREEN,
    /** Red. */
    RED,
    /** Yellow. */
    YELLOW,
    /** Blue. */
    BLUE
}
