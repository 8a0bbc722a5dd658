package dev.sissa.chess.pgn.input;

import java.io.Serializable;

/**
 * A place in the input.
 *
 * @param offset the characters before it
 * @param line counted from 1
 * @param column counted from 1
 */
public record Location(long offset, long line, int column) implements Serializable {
    public static final Location START = new Location(0, 1, 1);

    /** For a problem that comes from no input. */
    public static final Location NOWHERE = new Location(0, 0, 0);

    /** The place so many characters further along the line. */
    public Location plus(int characters) {
        return new Location(offset + characters, line, (int) Math.min((long) column + characters, Integer.MAX_VALUE));
    }
}
