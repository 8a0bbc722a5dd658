package dev.sissa.chess.pgn.comments;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.pgn.input.CharWindow;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.text.Blanks;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What text comments and tags can carry, and the one form in which a comment is kept. */
public final class CommentText {
    /** Parts the paragraphs of a comment that keeps them. */
    public static final String PARAGRAPH_BREAK = "\n\n";

    private CommentText() {}

    /** A part of a text, in which each run of blanks and control characters is one space, or else a paragraph break. */
    public static String collapse(String text, boolean keepParagraphs) {
        String stripped = text.trim();
        if (isCollapsed(stripped)) {
            return stripped;
        }
        StringBuilder comment = new StringBuilder(stripped.length());
        boolean gap = false;
        int lineEnds = 0;
        for (int i = 0; i < stripped.length(); i++) {
            char c = stripped.charAt(i);
            if (c <= ' ' || Blanks.isBlank(c)) {
                gap = true;
                lineEnds += CharWindow.isLineEnd(c) && !stripped.startsWith("\r\n", i) ? 1 : 0;
                continue;
            }
            if (gap && comment.length() > 0) {
                comment.append(keepParagraphs && lineEnds > 1 ? PARAGRAPH_BREAK : " ");
            }
            comment.append(c);
            gap = false;
            lineEnds = 0;
        }
        return comment.toString();
    }

    private static boolean isCollapsed(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                return false;
            }
        }
        return !text.contains("  ");
    }

    /** The comments as reading them back would give them: collapsed, and without the empty ones. */
    public static List<String> tidy(List<String> texts, boolean keepParagraphs) {
        return texts.stream()
                .map(text -> collapse(text, keepParagraphs))
                // A comment that holds a brace is written to the end of one line, so each paragraph becomes a comment.
                .flatMap(text -> text.contains("}") ? Stream.of(text.split(PARAGRAPH_BREAK, -1)) : Stream.of(text))
                .filter(text -> !text.isEmpty())
                .map(text -> checked("PGN comment", text, true))
                .toList();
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
