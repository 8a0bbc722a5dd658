package dev.sissa.chess.diagram;

/** The colour of an arrow or a ring on a {@link Diagram}. These are the four that PGN annotations use. */
public enum MarkColor {
    /** Green, which is used when no colour is given. */
    GREEN,
    /** Red. */
    RED,
    /** Yellow. */
    YELLOW,
    /** Blue. */
    BLUE
}
