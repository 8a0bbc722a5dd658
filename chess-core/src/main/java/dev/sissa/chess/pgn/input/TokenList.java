package dev.sissa.chess.pgn.input;

import dev.sissa.chess.notation.algebraic.PlainSan;
import java.util.Arrays;

/** Tokens as numbers: where each starts in the game's text, its kind, and a detail, which for most is the length. */
public final class TokenList {
    private static final int KIND_SHIFT = 28;
    static final int LONGEST = (1 << KIND_SHIFT) - 1;

    /** A greater move number is read as this one. */
    static final int GREATEST_NUMBER = LONGEST / 2;

    private static final TokenKind[] KINDS = TokenKind.values();

    private long[] tokens;
    private int size;

    TokenList(int capacity) {
        tokens = new long[capacity];
    }

    void add(TokenKind kind, int start, int detail) {
        withRoomFor(1)[size++] = pack(kind, start, detail);
    }

    /** The detail is the {@link #length}, the {@link #plainMove} or the {@link #ply}. */
    static long pack(TokenKind kind, int start, int detail) {
        return (long) start << Integer.SIZE | (long) kind.ordinal() << KIND_SHIFT | detail;
    }

    /** The array itself, for a hot loop that fills it and then calls {@link #setSize}. */
    long[] withRoomFor(int count) {
        if (size + count > tokens.length) {
            tokens = Arrays.copyOf(tokens, size + size / 2 + count);
        }
        return tokens;
    }

    /** Collects the tokens in an array that belongs to the caller, until {@link #giveBack}. The list must be empty. */
    public void borrow(long[] scratch) {
        tokens = scratch;
    }

    /** Keeps a copy of the tokens, and returns the array that held them. */
    public long[] giveBack() {
        long[] borrowed = tokens;
        tokens = Arrays.copyOf(borrowed, size);
        return borrowed;
    }

    /** Makes a move number name Black's move. */
    void numberForBlack(int index) {
        tokens[index] |= 1;
    }

    void setSize(int newSize) {
        size = newSize;
    }

    public int size() {
        return size;
    }

    public TokenKind kind(int index) {
        return KINDS[(int) tokens[index] >>> KIND_SHIFT];
    }

    public boolean is(int index, TokenKind kind) {
        return (int) tokens[index] >>> KIND_SHIFT == kind.ordinal();
    }

    /** The length of any token but a plain move or a move number. */
    public int length(int index) {
        return (int) tokens[index] & LONGEST;
    }

    public int start(int index) {
        return (int) (tokens[index] >>> Integer.SIZE);
    }

    /** Twice a move number, and one more if its dots name Black's move. */
    public int ply(int index) {
        return (int) tokens[index] & LONGEST;
    }

    /** The {@link PlainSan} of a token, or its {@code NONE}. */
    public int plainMove(int index) {
        int token = (int) tokens[index];
        return token >>> KIND_SHIFT == TokenKind.PLAIN_MOVE.ordinal() ? token & LONGEST : PlainSan.NONE;
    }

    /** The token that follows one in its line, past any variations. That may be the closing parenthesis, or else a limit. */
    public int nextInLine(int index, int limit) {
        int depth = 0;
        for (int next = index + 1; next < limit; next++) {
            if (depth == 0 && !is(next, TokenKind.OPEN)) {
                return next;
            }
            depth += is(next, TokenKind.OPEN) ? 1 : is(next, TokenKind.CLOSE) ? -1 : 0;
        }
        return limit;
    }

    public String text(int index, String gameText) {
        int end = start(index);
        if (is(index, TokenKind.NUMBER)) {
            while (end < gameText.length() && "0123456789.…".indexOf(gameText.charAt(end)) >= 0) {
                end++;
            }
        } else if (!is(index, TokenKind.PLAIN_MOVE)) {
            end += length(index);
        } else {
            while (end < gameText.length() && !WordLexer.endsWord(gameText.charAt(end))) {
                end++;
            }
        }
        return gameText.substring(start(index), end);
    }
}
