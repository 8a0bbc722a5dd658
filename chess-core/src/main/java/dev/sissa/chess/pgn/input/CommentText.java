package dev.sissa.chess.pgn.input;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Blanks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** What text comments and tags can carry, and the one form in which a comment is kept. */
public final class CommentText {
    /** Parts the paragraphs of a comment that keeps them. */
    public static final String PARAGRAPH_BREAK = "\n\n";

    private CommentText() {}

    /** A text in which each run of blanks and control characters is one space, or else a paragraph break. */
    public static String collapse(String text) {
        return isCollapsed(text) ? text : collapse(text, 0, text.length(), true);
    }

    /**
     * Collapses a part of a text. A comment that holds a closing brace is written on one line after a semicolon, so it never
     * has paragraphs.
     */
    public static String collapse(String text, int from, int to, boolean keepParagraphs) {
        String stripped = text.substring(from, to).trim();
        if (isCollapsed(stripped)) {
            return stripped;
        }
        String emptyLine = keepParagraphs && stripped.indexOf('}') < 0 ? PARAGRAPH_BREAK : " ";
        StringBuilder comment = new StringBuilder(stripped.length());
        boolean gap = false;
        int lineEnds = 0;
        for (int i = 0; i < stripped.length(); i++) {
            char c = stripped.charAt(i);
            if (isGap(c)) {
                gap = true;
                lineEnds += CharWindow.isLineEnd(c) && !stripped.startsWith("\r\n", i) ? 1 : 0;
                continue;
            }
            if (gap && comment.length() > 0) {
                comment.append(lineEnds > 1 ? emptyLine : " ");
            }
            comment.append(c);
            gap = false;
            lineEnds = 0;
        }
        return comment.toString();
    }

    /** Whether a character counts as a space within a comment. */
    public static boolean isGap(char c) {
        return c <= ' ' || Blanks.isBlank(c);
    }

    /** Whether a text is printable ASCII with single spaces within it. The loop has no branch on spaces, which nothing predicts. */
    private static boolean isCollapsed(String text) {
        int negativeIfNot = 0;
        int previous = ' ';
        for (int i = 0; i < text.length(); i++) {
            int c = text.charAt(i);
            negativeIfNot |= (c - ' ') | ('~' - c) | (c + previous - (2 * ' ' + 1));
            previous = c;
        }
        return negativeIfNot >= 0 && previous != ' ';
    }

    /** The comments as reading them back would give them: collapsed, and without the empty ones. */
    public static List<String> tidy(List<String> texts) {
        return texts.stream()
                .map(CommentText::collapse)
                .filter(text -> !text.isEmpty())
                .map(text -> checked("PGN comment", text, true))
                .toList();
    }

    /** Two lists of comments as one. The two comments that meet are joined, since chess.js refuses a move with two. */
    public static List<String> joined(List<String> first, List<String> second) {
        List<String> all = new ArrayList<>(first);
        all.addAll(second);
        if (!first.isEmpty() && !second.isEmpty()) {
            int seam = first.size() - 1;
            String both = all.get(seam) + " " + all.get(seam + 1);
            if (both.length() <= Limits.TEXT && !(both.contains("}") && both.contains(PARAGRAPH_BREAK))) {
                all.set(seam, both);
                all.remove(seam + 1);
            }
        }
        return tidy(all);
    }

    /** The text, unless no PGN file can hold it. */
    public static String checked(String field, String text, boolean hasParagraphs) {
        if (text.length() > Limits.TEXT) {
            throw new NotationException(field, Limits.TOO_LONG, text, Limits.TEXT);
        }
        refuse(
                field,
                text,
                c -> c < ' ' && c != '\t' && !hasParagraphs,
                "PGN cannot carry a line break or a control character here");
        refuse(field, text, c -> Character.getType(c) == Character.SURROGATE, "half a surrogate pair has no encoding");
        return text;
    }

    public static void refuse(String field, String text, IntPredicate forbidden, String problem) {
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (forbidden.test(text.codePointAt(i))) {
                throw new NotationException(field, problem, text, i);
            }
        }
    }
}
