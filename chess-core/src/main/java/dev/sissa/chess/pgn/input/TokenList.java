package dev.sissa.chess.pgn.input;

import java.util.Arrays;

/** Tokens as numbers: where each starts in the game's text, its kind, whose move a number says it is, and its length. */
public final class TokenList {
    public static final int UNNUMBERED = 0;
    public static final int NUMBERED_FOR_WHITE = 1;
    public static final int NUMBERED_FOR_BLACK = 2;

    private static final int DETAIL_BITS = 26;
    static final int LONGEST = (1 << DETAIL_BITS) - 1;
    private static final int KIND_SHIFT = DETAIL_BITS + 2;
    private static final TokenKind[] KINDS = TokenKind.values();

    private long[] tokens;
    private int size;

    TokenList(int capacity) {
        tokens = new long[capacity];
    }

    void add(TokenKind kind, int start, int numbering, int detail) {
        withRoomForOne()[size++] = pack(kind, start, numbering, detail);
    }

    /** The detail is the length, or for a plain move its meaning. */
    static long pack(TokenKind kind, int start, int numbering, int detail) {
        return (long) start << Integer.SIZE | (long) kind.ordinal() << KIND_SHIFT | (numbering << DETAIL_BITS | detail);
    }

    /** The array itself, for a hot loop that fills it and then calls {@link #growTo}. */
    long[] withRoomForOne() {
        if (size == tokens.length) {
            tokens = Arrays.copyOf(tokens, size + size / 2);
        }
        return tokens;
    }

    void growTo(int newSize) {
        size = newSize;
    }

    void clear() {
        size = 0;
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

    /** The length of any token but a plain move. */
    public int length(int index) {
        return (int) tokens[index] & LONGEST;
    }

    public int start(int index) {
        return (int) (tokens[index] >>> Integer.SIZE);
    }

    public int numbering(int index) {
        return (int) tokens[index] >>> DETAIL_BITS & 3;
    }

    /** The {@link PlainSan} of a token, or its {@code NONE}. */
    public int plainMove(int index) {
        int token = (int) tokens[index];
        return token >>> KIND_SHIFT == TokenKind.PLAIN_MOVE.ordinal() ? token & LONGEST : PlainSan.NONE;
    }

    public String text(int index, String gameText) {
        int end = start(index);
        if (kind(index) != TokenKind.PLAIN_MOVE) {
            end += length(index);
        } else {
            while (end < gameText.length() && !WordLexer.endsWord(gameText.charAt(end))) {
                end++;
            }
        }
        return gameText.substring(start(index), end);
    }
}
