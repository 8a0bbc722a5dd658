package dev.sissa.chess.pgn.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;

/** Reads a comment, in braces or from a semicolon to the end of the line. */
public final class CommentLexer {
    public static final String NONE_IS_OPEN = "this brace closes no comment, and comments do not nest";
    public static final String GOES_ON = "the comment holds a brace, and is read up to a later one";

    /** A move with its symbols, and then the opening brace of its own comment. */
    private static final Pattern MOVE_AND_COMMENT = Pattern.compile(
            "(?<![\\w@])" + WordLexer.MOVE_SHAPE + "[^\\s{]{0,8}+(?:\\s{0,8}+\\$\\d{1,3}+){0,8}+\\s{0,8}+\\{");

    /** A move with its number. Move 1 does not count, since comments often quote a game from its start. */
    private static final Pattern NUMBERED_MOVE =
            Pattern.compile("(?<!\\S)(?!1\\.)\\d{1,4}+\\.{1,3}+\\s?" + WordLexer.MOVE_SHAPE);

    private CommentLexer() {}

    /** Whether a comment {@link #seemsToHoldMoves} and one has a number, which is enough for a warning even without salvage. */
    public static boolean holdsNumberedMoves(String comment) {
        return seemsToHoldMoves(comment) && NUMBERED_MOVE.matcher(comment).find();
    }

    /** Whether a comment looks as if it lacks its closing brace, and has run on over moves into the next comment. */
    public static boolean seemsToHoldMoves(String comment) {
        return comment.indexOf('{') >= 0
                && comment.indexOf('}') < 0
                && MOVE_AND_COMMENT.matcher(comment).find();
    }

    public static boolean startsComment(int c) {
        return c == '{' || c == ';';
    }

    /** The index of the first character that needs a look: a closing brace, a tilde, or any but printable ASCII. */
    static int endOfPlainText(ByteBuffer bytes, int from) {
        for (int at = from; ; at += 2 * Long.BYTES) {
            long first = EightBytes.outside(bytes.getLong(at), ' ', '|');
            long second = EightBytes.outside(bytes.getLong(at + Long.BYTES), ' ', '|');
            if ((first | second) != 0) {
                return at + EightBytes.before(first, second);
            }
        }
    }

    /**
     * Passes a comment, and adds it to the game if it is to be kept. Returns false if it was left open; the window then
     * stands at the next game, a run of NULs or the end.
     */
    public static boolean read(CharWindow window, GameTokens game, boolean kept) throws IOException {
        Location start = window.location();
        boolean braced = window.take() == '{';
        String opener = braced ? "{" : ";";
        while (true) {
            ByteBuffer bytes = window.words();
            window.skip(endOfPlainText(bytes, window.index()) - window.index());
            if (braced ? window.peek() == '}' : window.isAtLineEnd()) {
                break;
            }
            if (window.isAtHole()) {
                return false;
            }
            if (window.peek() != CharWindow.END) {
                window.take();
            }
            boolean atEnd = window.peek() == CharWindow.END;
            if (braced && (atEnd || (window.column() == 1 && TagLexer.isAtEventTag(window, game)))) {
                String end = atEnd ? "the end of the input" : "the next game, on line " + window.line();
                String problem = "the comment is not closed by } before " + end;
                game.leaveOut(new Problem(ProblemKind.UNBALANCED_BRACE, start, opener, problem));
                return false;
            }
        }
        boolean doubtful = braced && game.salvage && BraceRepair.goToLastBrace(window, game, start);
        if (kept && (doubtful || window.offset() > start.offset() + 1)) {
            game.add(TokenKind.COMMENT, start, window.offset(), opener);
        }
        if (kept && doubtful) {
            game.add(TokenKind.DOUBTFUL_END, window.location(), window.offset() + 1, "}");
        }
        window.skip(braced ? 1 : 0);
        return true;
    }
}
