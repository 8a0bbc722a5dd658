package dev.sissa.chess.pgn.tokens;

import dev.sissa.chess.PieceType;

/**
 * Reads the moves that fill a file, strict SAN in English, as numbers. From the lowest bit such a number holds the
 * to-square, whether it captures, which sets of a board hold the piece, and the files from which it may come.
 */
public final class PlainSan {
    public static final int NONE = 0;

    public static final int SQUARE = 63;
    public static final int CAPTURE = 1 << 6;
    public static final int PAWN = 1 << 7;
    public static final int KNIGHT = 1 << 8;
    public static final int DIAGONAL = 1 << 9;
    public static final int STRAIGHT = 1 << 10;
    public static final int FILES_SHIFT = 11;
    public static final int CASTLE_KINGSIDE = 1 << (FILES_SHIFT + 8);
    public static final int CASTLE_QUEENSIDE = 2 * CASTLE_KINGSIDE;

    private static final int ANY_FILE = 0xFF;
    private static final long KINGSIDE_TEXT = PackedWord.of("O-O");
    private static final long QUEENSIDE_TEXT = PackedWord.of("O-O-O");

    /** The smallest modulus that gives each text before a to-square, such as {@code Nbx}, a slot of its own. */
    private static final int PREFIX_SLOTS = 517;

    private static final long[] PREFIX_TEXTS = new long[PREFIX_SLOTS];
    private static final int[] PREFIX_MEANINGS = new int[PREFIX_SLOTS];

    static {
        for (PieceType type : PieceType.values()) {
            String letter = type == PieceType.PAWN ? "" : String.valueOf(type.letter());
            addPrefixes(letter, type, ANY_FILE);
            for (int file = 0; file < 8; file++) {
                addPrefixes(letter + (char) ('a' + file), type, 1 << file);
            }
        }
    }

    private PlainSan() {}

    /** A pawn names its file when it captures, and only then. */
    private static void addPrefixes(String mover, PieceType type, int files) {
        if (type != PieceType.PAWN || files == ANY_FILE) {
            addPrefix(mover, files << FILES_SHIFT | sets(type));
        }
        if (type != PieceType.PAWN || files != ANY_FILE) {
            addPrefix(mover + "x", files << FILES_SHIFT | sets(type) | CAPTURE);
        }
    }

    private static void addPrefix(String text, int meaning) {
        long packed = PackedWord.of(text);
        PREFIX_TEXTS[(int) (packed % PREFIX_SLOTS)] = packed;
        PREFIX_MEANINGS[(int) (packed % PREFIX_SLOTS)] = meaning;
    }

    /** The sets of a board that hold a piece. */
    public static int sets(PieceType type) {
        return switch (type) {
            case PAWN -> PAWN;
            case KNIGHT -> KNIGHT;
            case BISHOP -> DIAGONAL;
            case ROOK -> STRAIGHT;
            case QUEEN -> DIAGONAL | STRAIGHT;
            case KING -> 0;
        };
    }

    /** What a {@link PackedWord} means, or {@link #NONE}. */
    public static int of(long word) {
        long text = (byte) word == '+' || (byte) word == '#' ? word >>> Byte.SIZE : word;
        int rank = (byte) text - '1';
        int file = (byte) (text >>> Byte.SIZE) - 'a';
        if (((rank | file) & ~7) != 0) {
            return text == KINGSIDE_TEXT ? CASTLE_KINGSIDE : text == QUEENSIDE_TEXT ? CASTLE_QUEENSIDE : NONE;
        }
        long prefix = text >>> (2 * Byte.SIZE);
        int slot = (int) (prefix % PREFIX_SLOTS);
        return PREFIX_TEXTS[slot] == prefix ? PREFIX_MEANINGS[slot] | (8 * rank + file) : NONE;
    }
}
