package dev.sissa.chess.pgn;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the games of an input, and decides what becomes of the text and comments between them. */
final class FileScanner {
    private static final String RESULT = "(?:\\*|[01½/2]++[\\p{Pd}−:][01½/2]++|1/2)";
    private static final Pattern LONE_RESULT = Pattern.compile(RESULT + "\\h*+(?:[\\v\\[{;\\x1A]|\\z)");
    private static final Pattern MOVES =
            Pattern.compile("(?:\\d++[\\s\\h.…]++(?:[{;$]|\\z)|(?:\\d++[\\s\\h.…]++)?" + Words.MOVE_SHAPE + ")");
    private static final String NO_GAME = "expected a tag or a move";
    private static final String HAS_NUL = NO_GAME + ", but found NUL characters, as when UTF-16 does not decode as"
            + " such; name the charset with PgnReader.open(path, charset)";

    private final Cursor cursor;
    private final TagScanner tags;

    /** The game that is being read, or else the next one, which may already hold the comments before it. */
    private Draft draft = new Draft(1, 1);

    FileScanner(Reader source) {
        cursor = new Cursor(source, this::fail);
        tags = new TagScanner(cursor);
    }

    private void fail(Remark fault) {
        draft.fail(fault);
    }

    long charactersRead() {
        return cursor.offset();
    }

    /** The next game, sound or not; null at the end of the input. */
    @Nullable
    Draft next() throws IOException {
        while (true) {
            passTextBeforeGame();
            if (draft.hasFailed()) {
                draft.blameTags();
                return handOver();
            }
            if (cursor.peek() == Cursor.END) {
                return null;
            }
            Place start = cursor.place();
            String opening = tags.isAtTag() ? "" : cursor.excerpt();
            GameScanner game = new GameScanner(cursor, tags, draft);
            game.scan();
            if (!game.wasHeading()) {
                return game.hasResult() ? withTrailingComments() : handOver();
            }
            draft = new Draft(draft.number, cursor.line());
            draft.warn(ignored(start, opening));
        }
    }

    private Draft handOver() {
        Draft game = draft;
        draft = new Draft(game.number + 1, cursor.line());
        return game;
    }

    /** Other text is harmless before tags or at the top of the input. Elsewhere it may be a game gone wrong. */
    private void passTextBeforeGame() throws IOException {
        Remark text = null;
        while (cursor.skipBlanks() != Cursor.END && !tags.isAtTag() && !isAtMoves()) {
            if (CommentScanner.startsComment(cursor.peek())) {
                CommentScanner.read(cursor, draft);
            } else {
                text = text == null ? ignored(cursor.place(), cursor.excerpt()) : text;
                skipLineOfText();
            }
        }
        boolean tagged = tags.isAtTag();
        if (tagged && draft.movetext.size() > 0) {
            draft.warn(ignored(draft.movetext.place(0), draft.movetext.token(0).text()));
            draft.movetext.clear();
        }
        if (text != null && (tagged || (draft.number == 1 && cursor.peek() != Cursor.END))) {
            draft.warn(text);
        } else if (text != null) {
            draft.fail(new Remark(text.place(), text.token(), text.token().contains("\0") ? HAS_NUL : NO_GAME));
        }
    }

    private static Remark ignored(Place place, String text) {
        return new Remark(place, text, "text before the game is ignored");
    }

    private boolean isAtMoves() throws IOException {
        return !CommentScanner.startsComment(cursor.peek()) && (cursor.isAt(MOVES) || cursor.isAt(LONE_RESULT));
    }

    private void skipLineOfText() throws IOException {
        while (!cursor.isAtLineEnd() && !tags.isAtTag()) {
            cursor.take();
        }
    }

    /** Comments after a result belong to its game, unless they stand on later lines and lead into moves. */
    private Draft withTrailingComments() throws IOException {
        long resultLine = cursor.line();
        while (CommentScanner.startsComment(cursor.skipBlanks()) && cursor.line() == resultLine) {
            CommentScanner.read(cursor, draft);
        }
        Draft game = handOver();
        while (CommentScanner.startsComment(cursor.skipBlanks())) {
            CommentScanner.read(cursor, draft);
        }
        if (draft.movetext.size() > 0 && !isAtMoves()) {
            game.takeComments(draft);
        }
        return game;
    }
}
