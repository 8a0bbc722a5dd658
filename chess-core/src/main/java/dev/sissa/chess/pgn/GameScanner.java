package dev.sissa.chess.pgn;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one game into a draft, to its end whatever its faults. It needs no board, so a bad move hides no game. */
final class GameScanner {
    private final Cursor cursor;
    private final TagScanner tags;
    private final Draft draft;

    private @Nullable String firstTag;
    private boolean hasEvent;
    private boolean inMoves;
    private boolean hasProse;
    private long moves;
    private long mainLineMoves;
    private long lastMoveLine;
    private long depth;
    private @Nullable Place outermostVariation;
    private @Nullable Token result;

    GameScanner(Cursor cursor, TagScanner tags, Draft draft) {
        this.cursor = cursor;
        this.tags = tags;
        this.draft = draft;
    }

    boolean hasResult() {
        return result != null;
    }

    /** Whether this was a heading that only began like a game, such as "1. e4 for beginners". */
    boolean wasHeading() throws IOException {
        return hasProse && firstTag == null && result == null && tags.isAtTag();
    }

    void scan() throws IOException {
        boolean more = true;
        while (more) {
            more = scanToken();
        }
        if (depth > 0 && outermostVariation != null) {
            draft.fail(new Remark(outermostVariation, "(", "the variation is not closed by )"));
        }
        draft.settleResult(result);
    }

    /** Returns false at the end of the game. */
    private boolean scanToken() throws IOException {
        int c = cursor.skipBlanks();
        if (c >= 'A' && c <= 'z' && c != '[') {
            return scanWord();
        }
        switch (c) {
            case Cursor.END -> {
                return false;
            }
            case '[' -> {
                return scanBracket();
            }
            case '{', ';' -> {
                return CommentScanner.read(cursor, draft);
            }
            case '.', '…' -> cursor.take();
            case '(' -> openVariation();
            case ')' -> closeVariation();
            default -> {
                return Text.isDigit(c) ? scanNumber() : scanWord();
            }
        }
        return true;
    }

    private boolean scanBracket() throws IOException {
        if (inMoves || (hasProse && firstTag == null)) {
            return !tags.isAtTag() && scanWord();
        }
        if (repeatsOpeningTag()) {
            return false;
        }
        String name = tags.read(draft);
        draft.blameTags();
        firstTag = firstTag == null ? name : firstTag;
        hasEvent |= name.equals(Tags.EVENT);
        return true;
    }

    /** Nothing else parts a game that has neither moves nor a result from the next. */
    private boolean repeatsOpeningTag() throws IOException {
        return (hasEvent && tags.isAtTag(Tags.EVENT)) || (firstTag != null && tags.isAtTag(firstTag));
    }

    private boolean scanNumber() throws IOException {
        int digits = Words.moveNumberLength(cursor);
        if (digits == 0) {
            return scanWord();
        }
        boolean isOne = digits == 1 && cursor.peek() == '1';
        if (isOne && startsUntaggedGame()) {
            return false;
        }
        if (!isOne && !inMoves && firstTag == null && draft.number > 1) {
            String problem = "a game without tags starts at move 1; did a result end the game before too early?";
            draft.fail(new Remark(cursor.place(), cursor.excerpt(), problem));
        }
        inMoves = true;
        cursor.skip(cursor.peek(digits) == '.' ? digits + 1 : digits);
        return true;
    }

    /** Nothing else parts a game that has no result from one that has no tags. */
    private boolean startsUntaggedGame() throws IOException {
        return depth == 0 && mainLineMoves > 1 && cursor.line() > lastMoveLine && cursor.peek(1) == '.';
    }

    private boolean scanWord() throws IOException {
        long line = cursor.line();
        int column = cursor.column();
        Token token = Words.read(cursor);
        switch (token.kind()) {
            case RESULT -> {
                return scanResult(token, new Place(line, column));
            }
            case MOVE, NULL_MOVE -> {
                inMoves = true;
                countMove(token, line, column);
            }
            case PROSE, INVALID -> {
                hasProse = true;
                countMove(token, line, column);
            }
            default -> {}
        }
        draft.add(token, line, column);
        return true;
    }

    private void countMove(Token token, long line, int column) {
        mainLineMoves += depth == 0 ? 1 : 0;
        lastMoveLine = line;
        if (++moves == Limits.MOVES + 1) {
            draft.fail(new Remark(new Place(line, column), token.text(), Limits.TOO_MANY_MOVES));
        }
    }

    private boolean scanResult(Token token, Place place) throws IOException {
        if (depth > 0 && (cursor.skipBlanks() == ')' || cursor.peek() == '{')) {
            draft.warn(new Remark(place, token.text(), "a result within a variation is ignored"));
            return true;
        }
        result = token;
        return false;
    }

    private void openVariation() {
        if (++depth == 1) {
            outermostVariation = cursor.place();
        } else if (depth == Limits.DEPTH + 1) {
            draft.fail(new Remark(cursor.place(), "(", Limits.TOO_DEEP));
        }
        takeParenthesis(Token.OPEN);
    }

    private void closeVariation() {
        if (depth > 0) {
            depth--;
        } else {
            draft.fail(new Remark(cursor.place(), ")", "no variation is open"));
        }
        takeParenthesis(Token.CLOSE);
    }

    private void takeParenthesis(Token token) {
        draft.add(token, cursor.line(), cursor.column());
        cursor.skip(1);
    }
}
