package dev.sissa.chess.pgn.write;

import java.io.Serializable;

/** What of a game is written, and how. */
public record Layout(boolean comments, boolean variations, boolean nags, int lineWidth, boolean sortedTags)
        implements Serializable {
    public static final Layout USUAL = new Layout(true, true, true, 79, false);
}
