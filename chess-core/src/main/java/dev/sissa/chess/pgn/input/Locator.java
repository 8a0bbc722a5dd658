package dev.sissa.chess.pgn.input;

import dev.sissa.chess.text.Blanks;

/** Finds the line and column of an index in a game's text. It goes on from the last, as most come in order. */
public final class Locator {
    private final String text;
    private final Location start;
    private int index;
    private long line;
    private long column;

    public Locator(String text, Location start) {
        this.text = text;
        this.start = start;
        restart();
    }

    private void restart() {
        index = 0;
        line = start.line();
        column = start.column();
    }

    public Location locate(int target) {
        if (target < index) {
            restart();
        }
        for (; index < target; index++) {
            char c = text.charAt(index);
            if (CharWindow.isLineEnd(c)) {
                line += text.startsWith("\r\n", index) ? 0 : 1;
                column = 1;
            } else if (c != Blanks.BYTE_ORDER_MARK || column > 1) {
                column++;
            }
        }
        return new Location(start.offset() + target, line, (int) Math.min(column, Integer.MAX_VALUE));
    }
}
