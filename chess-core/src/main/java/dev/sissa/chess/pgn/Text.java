package dev.sissa.chess.pgn;

import dev.sissa.chess.NotationException;
import java.util.List;
import java.util.function.IntPredicate;

/** Which characters are blank, and what text comments and tags can carry. */
final class Text {
    static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char CONTROL_Z = 26;
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    private Text() {}

    static boolean isBlank(int c) {
        return c <= ' '
                ? c == ' ' || c == CONTROL_Z || (c >= '\t' && c <= '\r')
                : c > '~' && (Character.isSpaceChar(c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE);
    }

    static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        int lower = c | ('a' - 'A');
        return lower >= 'a' && lower <= 'z';
    }

    /** Appends to a comment, in which a run of blanks and control characters is one space. */
    static void appendCollapsed(StringBuilder comment, char c) {
        if (c > ' ' && !isBlank(c)) {
            comment.append(c);
        } else if (comment.length() > 0 && comment.charAt(comment.length() - 1) != ' ') {
            comment.append(' ');
        }
    }

    /** The comments as reading them back would give them: collapsed, and without the empty ones. */
    static List<String> comments(List<String> texts) {
        return texts.stream().map(Text::comment).filter(text -> !text.isEmpty()).toList();
    }

    private static String comment(String text) {
        StringBuilder comment = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            appendCollapsed(comment, text.charAt(i));
        }
        return checked("PGN comment", comment.toString().stripTrailing());
    }

    /** The text, unless no PGN file can hold it. */
    static String checked(String field, String text) {
        if (text.length() > Limits.TEXT) {
            throw new NotationException(field, Limits.TOO_LONG, text, Limits.TEXT);
        }
        refuse(field, text, c -> c < ' ' && c != '\t', "PGN cannot carry a line break or a control character here");
        refuse(field, text, c -> Character.getType(c) == Character.SURROGATE, "half a surrogate pair has no encoding");
        return text;
    }

    static void refuse(String field, String text, IntPredicate forbidden, String problem) {
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (forbidden.test(text.codePointAt(i))) {
                throw new NotationException(field, problem, text, i);
            }
        }
    }
}
