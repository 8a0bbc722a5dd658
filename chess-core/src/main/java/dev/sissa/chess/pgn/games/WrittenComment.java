package dev.sissa.chess.pgn.games;

import dev.sissa.chess.pgn.input.ClockTime;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import java.time.Duration;
import java.util.AbstractList;
import org.jspecify.annotations.Nullable;

/** A list of one comment, which stays in the text of its game until it is asked for. */
public final class WrittenComment extends AbstractList<String> {
    private static final String CLOCK_OPENER = "[%" + Command.CLOCK;

    private final String text;
    private final int from;
    private final int to;
    private final boolean keepParagraphs;

    /** Threads may race to fill it, with equal strings. */
    private @Nullable String collapsed;

    WrittenComment(String text, int from, int to, boolean keepParagraphs) {
        this.text = text;
        this.from = from;
        this.to = to;
        this.keepParagraphs = keepParagraphs;
    }

    @Override
    public int size() {
        return 1;
    }

    @Override
    public String get(int index) {
        if (index != 0) {
            throw new IndexOutOfBoundsException("There is one comment, and none at index " + index);
        }
        String known = collapsed;
        if (known == null) {
            known = CommentText.collapse(text, from, to, keepParagraphs);
            collapsed = known;
        }
        return known;
    }

    /** The first {@code %clk} if it is spelled as servers write it, in whole seconds. Null says nothing about other spellings. */
    public @Nullable Duration usualClock() {
        for (int at = from; at < to - CLOCK_OPENER.length(); at++) {
            if (text.charAt(at) == '[' && text.startsWith(CLOCK_OPENER, at)) {
                int space = at + CLOCK_OPENER.length();
                return text.charAt(space) == ' ' ? ClockTime.parseUsual(text, space + 1, to) : null;
            }
        }
        return null;
    }
}
