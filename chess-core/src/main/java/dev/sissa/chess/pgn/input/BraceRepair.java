package dev.sissa.chess.pgn.input;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds, for salvage, the real end of a comment that holds braces. It acts only where a closing brace follows that would
 * close nothing, so a sound game reads as it does without salvage.
 */
final class BraceRepair {
    /** These two bounds on the search keep the time for a game linear in its length. */
    private static final int MOST_CHARACTERS = 4_096;

    private static final int MOST_LEVELS = 8;

    /** A tag, the rest of a line after a semicolon or an escape, or a word without the move number before it. */
    private static final Pattern PIECE = Pattern.compile(
            "(?<tag>\\[\\h*+\\w++\\h*+\")|(?<line>(?:;|(?<=\\v)%)\\V*+)|\\d++(?:[.…]++|(?=[\\s\\h]|\\z))|[.…]++"
                    + "|(?<word>\\$\\d++|[^\\s\\h(),;$]++)(?=(?<last>\\h*+\\v)?)");

    /** What the text between two closing braces is. */
    private enum Between {
        PROSE,
        MOVETEXT,
        /** The second brace is in another game, or in a comment after a semicolon. */
        UNRELATED
    }

    private BraceRepair() {}

    /**
     * Goes on from the first closing brace of a comment to the last that surely belongs to it. Returns whether that end is
     * still in doubt, which only the move numbers can settle.
     */
    static boolean goToLastBrace(CharWindow window, GameTokens game, Location start) throws IOException {
        int unclosed = window.countSince(start.offset() + 1, '{');
        for (boolean warned = false; ; warned = true) {
            int distance = distanceToSpareBrace(window, unclosed > 0);
            Between between = distance < 0 ? Between.UNRELATED : classify(window.ahead(distance), unclosed > 0);
            if (between != Between.PROSE) {
                return between == Between.MOVETEXT || unclosed > 0;
            }
            if (!warned) {
                game.warn(new Problem(ProblemKind.UNBALANCED_BRACE, window.location(), "}", CommentLexer.GOES_ON));
            }
            for (long end = window.offset() + distance; window.offset() < end; ) {
                window.take();
            }
            unclosed = Math.max(0, unclosed - 1);
        }
    }

    /** How far ahead a closing brace is that closes nothing, or -1. Only a nested comment may have pairs before it. */
    private static int distanceToSpareBrace(CharWindow window, boolean nested) throws IOException {
        int depth = 0;
        for (int ahead = 1; ahead <= MOST_CHARACTERS; ahead++) {
            int c = window.peek(ahead);
            if (c <= 0 || (c == '{' && (!nested || ++depth > MOST_LEVELS))) {
                return -1;
            }
            if (c == '}' && depth-- == 0) {
                return ahead;
            }
        }
        return -1;
    }

    /** The text begins with the first brace, and ends before the second. */
    private static Between classify(CharSequence text, boolean nested) {
        boolean prose = false;
        for (Matcher piece = PIECE.matcher(text).region(1, text.length()); piece.find(); ) {
            String word = piece.group("word");
            if (piece.group("tag") != null || (piece.group("line") != null && piece.end() == text.length() && !prose)) {
                return Between.UNRELATED;
            }
            TokenKind kind = word == null ? TokenKind.NUMBER : WordLexer.kindOf(word, false, true);
            if (kind == TokenKind.RESULT && (piece.group("last") != null || !(prose || nested))) {
                return Between.UNRELATED;
            }
            prose |= kind == TokenKind.PROSE;
        }
        return prose || nested ? Between.PROSE : Between.MOVETEXT;
    }
}
