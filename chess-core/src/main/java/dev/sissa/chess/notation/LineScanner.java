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
    private static final Pattern DETACHED_MARKS =
            Pattern.compile("(?:[" + GAP + "]++(?:e\\.? ?p\\.?|[+#!?]++(?![^" + GAP + "])))*+[+#!?]*+");

    private final String text;
    private int start;
    private int next;

    LineScanner(String text) {
        this.text = text;
    }

    boolean findMove() {
        for (start = skipGaps(next); start < text.length() && !isAtFinalResult(); start = skipGaps(next)) {
            next = endOfNumber();
            if (next == start) {
                next = endOfWord();
                if (!isSymbols(text.substring(start, next))) {
                    next = mayHaveMarks() ? endOf(DETACHED_MARKS, next) : next;
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isSymbols(String word) {
        if (Character.isDigit(word.charAt(word.length() - 1))) {
            return false;
        }
        Annotations.Split split = Annotations.split(word);
        return word.equals(Annotations.DRAW_OFFER)
                || (split.move().isEmpty() && !split.nags().isEmpty());
    }

    /** Whether the next word can be {@code e.p.} or a mark, which spares most moves the pattern. */
    private boolean mayHaveMarks() {
        int word = skipGaps(next);
        return "+#!?".indexOf(charAt(word)) >= 0 || (charAt(word) == 'e' && ". p".indexOf(charAt(word + 1)) >= 0);
    }

    private boolean isAtFinalResult() {
        if ("01½*".indexOf(charAt(start)) < 0 || charAt(endOfNumber()) == '.') {
            return false;
        }
        int end = Math.max(endOf(Results.SCORE, start), endOfWord());
        return skipGaps(end) == text.length() && Results.standardSpelling(text.substring(start, end)) != null;
    }

    /** The end of the move number at the start, or the start itself if there is none or the digits begin a score. */
    private int endOfNumber() {
        int end = start;
        while (charAt(end) >= (end == start ? '1' : '0') && charAt(end) <= '9') {
            end++;
        }
        return charAt(end) == '/' || Dashes.isDash(charAt(end)) ? start : end;
    }

    private int endOfWord() {
        int end = start;
        while (end < text.length() && !isGap(charAt(end))) {
            end++;
        }
        return end;
    }

    /** Passes over the dots of a move number too. */
    private int skipGaps(int from) {
        int end = from;
        while (end < text.length() && (isGap(charAt(end)) || charAt(end) == '.' || charAt(end) == '…')) {
            end++;
        }
        return end;
    }

    private static boolean isGap(char c) {
        return c == ',' || Blanks.isBlank(c);
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\0';
    }

    private int endOf(Pattern pattern, int from) {
        Matcher matcher = pattern.matcher(text).region(from, text.length());
        return matcher.lookingAt() ? matcher.end() : from;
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
