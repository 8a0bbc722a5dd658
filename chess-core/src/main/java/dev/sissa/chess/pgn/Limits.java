package dev.sissa.chess.pgn;

/** What a game may hold. Reading and building share the limits, so whatever is written can be read back. */
final class Limits {
    static final int DEPTH = 1_000;
    static final int MOVES = 1_000_000;
    static final int TEXT = 1 << 20;
    static final int WORD = 255;
    static final int NAG = 255;

    static final String TOO_DEEP = "variations are nested beyond the limit of 1,000 levels";
    static final String TOO_MANY_MOVES = "the game is longer than the limit of 1,000,000 moves";
    static final String TOO_LONG = "the text is longer than the limit of 1 MB (1,048,576 characters)";

    private Limits() {}
}
