package dev.sissa.chess.notation;

import dev.sissa.chess.text.Annotations;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import dev.sissa.chess.text.Results;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the moves in a line such as {@code 1. e4 e5 2.Nf3 *}, passing over the numbers, annotation symbols that stand
 * apart, and a final result.
 */
final class LineScanner {
    private static final String GAP = Blanks.CLASS + ",";
    private static final Pattern GAPS = Pattern.compile("[" + GAP + ".…]*+");
    private static final Pattern END_OF_TEXT = Pattern.compile("[" + GAP + ".]*+\\z");
    private static final Pattern NUMBER = Pattern.compile("[1-9][0-9]*+(?![/" + Dashes.CLASS + "])");
    private static final Pattern WORD = Pattern.compile("[^" + GAP + "]++");
    private static final Pattern DETACHED_MARKS =
            Pattern.compile("(?:[" + GAP + "]++(?:e\\.? ?p\\.?|[+#!?]++(?![^" + GAP + "])))*+[+#!?]*+");

    private final String text;
    private final Matcher matcher;
    private int start;
    private int next;

    LineScanner(String text) {
        this.text = text;
        matcher = WORD.matcher(text);
    }

    boolean findMove() {
        for (start = endOf(GAPS, next); start < text.length() && !isAtFinalResult(); start = endOf(GAPS, next)) {
            next = endOf(NUMBER, start);
            if (next == start) {
                next = endOf(WORD, start);
                if (!isSymbols(text.substring(start, next))) {
                    next = endOf(DETACHED_MARKS, next);
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isSymbols(String word) {
        Annotations.Split split = Annotations.split(word);
        return word.equals(Annotations.DRAW_OFFER)
                || (split.move().isEmpty() && !split.nags().isEmpty());
    }

    private boolean isAtFinalResult() {
        int end = Math.max(endOf(Results.SCORE, start), endOf(WORD, start));
        return matches(END_OF_TEXT, end) && Results.standardSpelling(text.substring(start, end)) != null;
    }

    private int endOf(Pattern pattern, int from) {
        return matches(pattern, from) ? matcher.end() : from;
    }

    private boolean matches(Pattern pattern, int from) {
        return matcher.usePattern(pattern).region(from, text.length()).lookingAt();
    }

    /** Goes on from the end of a move that has spaces in it. */
    void resumeAt(int index) {
        next = index;
    }

    int start() {
        return start;
    }

    int end() {
        return next;
    }
}
