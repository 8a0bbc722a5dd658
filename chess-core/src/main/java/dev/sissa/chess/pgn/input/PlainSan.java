package dev.sissa.chess.pgn.input;

import dev.sissa.chess.PieceType;
import java.util.List;

/**
 * Reads the moves that fill a file, strict SAN in English, as numbers. From the lowest bit such a number holds the
 * to-square, whether it captures, which sets of a board hold the piece, the files from which it may come, the side on which it castles, and a NAG.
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

    public static final int NAG_SHIFT = FILES_SHIFT + 10;

    /** By their NAGs. */
    private static final List<String> SUFFIXES = List.of("#", "!", "?", "!!", "??", "!?", "?!");

    private static final int ANY_FILE = 0xFF;
    private static final long KINGSIDE_TEXT = packed("O-O");
    private static final long QUEENSIDE_TEXT = packed("O-O-O");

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
        long packed = packed(text);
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

    /** A few ASCII characters, a byte each, with the last one lowest. */
    private static long packed(String text) {
        long packed = 0;
        for (int i = 0; i < text.length(); i++) {
            packed = packed << Byte.SIZE | text.charAt(i);
        }
        return packed;
    }

    /** What a move without its sign of check means, or {@link #NONE}. */
    public static int of(String move) {
        boolean fits = move.length() <= Long.BYTES && move.chars().allMatch(c -> c > ' ' && c <= '~');
        return fits ? ofPacked(packed(move)) : NONE;
    }

    /** The same for the first so many of {@link EightBytes}. */
    static int of(long eight, int length) {
        long text = Long.reverseBytes(eight) >>> (Long.SIZE - Byte.SIZE * length);
        // Nothing predicts a check, so its sign is taken off without a branch.
        int signBits = (((((int) text & 0xFF) ^ '+') - 1) >> (Integer.SIZE - 1)) & Byte.SIZE;
        return length == 0 ? NONE : ofPacked(text >>> signBits);
    }

    /** The same for a move that ends in {@code #} or in a judgement such as {@code ?!}, whose NAG it then holds. */
    static int withSuffix(long eight, int length) {
        for (int nag = SUFFIXES.size() - 1; nag >= 0; nag--) {
            int moveLength = length - SUFFIXES.get(nag).length();
            long suffix = Long.reverseBytes(eight)
                    << (Byte.SIZE * moveLength)
                    >>> (Long.SIZE - Byte.SIZE * (length - moveLength));
            if (moveLength > 0 && suffix == packed(SUFFIXES.get(nag))) {
                int plain = of(eight, moveLength);
                return plain == NONE ? NONE : plain | nag << NAG_SHIFT;
            }
        }
        return NONE;
    }

    private static int ofPacked(long text) {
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
