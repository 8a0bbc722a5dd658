package dev.sissa.chess.pgn;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one game into a draft, to its end whatever its faults. It needs no board, so a bad move hides no game. */
final class GameScanner {
    private final Cursor cursor;
    private final TagScanner tags;
    private final Draft draft;
    private final long start;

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
        this.start = cursor.offset();
    }

    boolean hasResult() {
        return result != null;
    }

    /** Whether this was the heading of the file, which only began like a game, such as "1. e4 for beginners". */
    boolean wasHeading() throws IOException {
        return draft.number == 1 && hasProse && firstTag == null && result == null && tags.isAtTag();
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
        if (Text.isDigit(c)) {
            return scanNumber();
        }
        return Text.isLetter(c) ? scanWord() : scanOther(c);
    }

    private boolean scanOther(int c) throws IOException {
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
                // Text that has been through Markdown or a template has its dollar signs escaped.
                cursor.skip(cursor.isAt("\\$") ? 1 : 0);
                return scanWord();
            }
        }
        return true;
    }

    private boolean scanBracket() throws IOException {
        if (inMoves || (firstTag == null && cursor.offset() > start)) {
            return !tags.isAtTag() && scanWord();
        }
        if (isAtNextGamesTags()) {
            return false;
        }
        String name = tags.read(draft);
        draft.blameTags();
        firstTag = firstTag == null ? name : firstTag;
        hasEvent |= name.equals(Tags.EVENT);
        return true;
    }

    /** Nothing else parts a game that has neither moves nor a result from the next. */
    private boolean isAtNextGamesTags() throws IOException {
        boolean eventIsPast = hasEvent || hasProse || depth > 0 || draft.hasFailed();
        return firstTag != null && (tags.isAtTag(firstTag) || (eventIsPast && tags.isAtTag(Tags.EVENT)));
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
        long word = Words.peek(cursor);
        if (PlainMove.of(word) == PlainMove.NONE || moves == Limits.MOVES) {
            return scanAnyWord(line, column);
        }
        cursor.skip(Packed.length(word));
        inMoves = true;
        countMove(line);
        draft.addMove(word, line, column);
        return true;
    }

    private boolean scanAnyWord(long line, int column) throws IOException {
        Token token = Words.read(cursor);
        Token.Kind kind = token.kind();
        if (kind == Token.Kind.RESULT) {
            return scanResult(token, new Place(line, column));
        }
        boolean isMove = kind == Token.Kind.MOVE || kind == Token.Kind.NULL_MOVE;
        boolean isProse = kind == Token.Kind.PROSE || kind == Token.Kind.INVALID;
        inMoves |= isMove;
        hasProse |= isProse;
        if ((isMove || isProse) && countMove(line) > Limits.MOVES) {
            draft.abandon(new Remark(new Place(line, column), token.text(), Limits.TOO_MANY_MOVES));
        }
        draft.add(token, line, column);
        return true;
    }

    private long countMove(long line) {
        mainLineMoves += depth == 0 ? 1 : 0;
        lastMoveLine = line;
        return ++moves;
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
