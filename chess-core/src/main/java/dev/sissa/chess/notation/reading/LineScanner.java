package dev.sissa.chess.notation.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the moves in a line such as {@code 1. e4 e5 2.Nf3 *}, passing over the numbers and a final result. */
public final class LineScanner {
    /** The hyphen, and what word processors turn it into. */
    public static final String DASHES = "-‐‑–—−";

    private static final String GAP = "\\p{javaWhitespace}\\p{Z}\\uFEFF,";
    private static final String DASH = "[" + DASHES + "]";
    private static final String RESULT = "(?:1-0|0-1|1/2-1/2|1/2|½-½|\\*)".replace("-", DASH);
    private static final String FINAL_RESULT = RESULT + "[" + GAP + "]*+\\z";
    private static final String NUMBER = "[1-9][0-9]*+(?!/|" + DASH + ")";
    private static final String DETACHED_MARKS = "[" + GAP + "]++(?:e\\.? ?p\\.?|[+#!?])[+#!?]*+";
    private static final Pattern NEXT_MOVE = Pattern.compile(
            "(?:[" + GAP + ".…]|" + FINAL_RESULT + "|" + NUMBER + ")*+([^" + GAP + "]++(?:" + DETACHED_MARKS + ")*+)");

    private final Matcher matcher;
    private int next;

    public LineScanner(String text) {
        matcher = NEXT_MOVE.matcher(text);
    }

    public boolean findMove() {
        boolean found = matcher.region(next, matcher.regionEnd()).lookingAt();
        if (found) {
            next = matcher.end();
        }
        return found;
    }

    /** Goes on from the end of a move that has spaces in it. */
    public void resumeAt(int index) {
        next = index;
    }

    public int start() {
        return matcher.start(1);
    }

    public int end() {
        return next;
    }
}
