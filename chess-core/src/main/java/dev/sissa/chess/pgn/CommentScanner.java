package dev.sissa.chess.pgn;

import java.io.IOException;

/** Reads a comment, in braces or from a semicolon to the end of the line. */
final class CommentScanner {
    private CommentScanner() {}

    static boolean startsComment(int c) {
        return c == '{' || c == ';';
    }

    /** Returns false if the comment was left open. The cursor then stands at the next game or the end. */
    static boolean read(Cursor cursor, Draft draft) throws IOException {
        Place place = cursor.place();
        boolean braced = cursor.take() == '{';
        String opener = braced ? "{" : ";";
        StringBuilder text = new StringBuilder();
        while (braced ? cursor.peek() != '}' : !cursor.isAtLineEnd()) {
            int c = cursor.peek();
            if (c == Cursor.END || (c == '[' && cursor.column() == 1 && TagScanner.isAtEventTag(cursor))) {
                String end = c == Cursor.END ? "the end of the input" : "the next game, on line " + cursor.line();
                draft.fail(new Remark(place, opener, "the comment is not closed by } before " + end));
                return false;
            }
            char taken = cursor.take();
            // One character more than the limit may yet be a final space.
            if (text.length() <= Limits.TEXT + 1) {
                Text.appendCollapsed(text, taken);
            }
        }
        if (braced) {
            cursor.skip(1);
        }
        String comment = text.toString().stripTrailing();
        if (comment.length() > Limits.TEXT) {
            draft.fail(new Remark(place, opener, Limits.TOO_LONG));
        } else if (!comment.isEmpty()) {
            draft.add(Token.of(Token.Kind.COMMENT, comment), place.line(), place.column());
        }
        return true;
    }
}
