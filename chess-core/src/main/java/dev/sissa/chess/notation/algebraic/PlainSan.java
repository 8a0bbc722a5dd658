package dev.sissa.chess.notation.algebraic;

import dev.sissa.chess.PieceType;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.MoveCode;
import java.util.EnumSet;
import java.util.stream.Stream;

/**
 * Reads strict SAN in English, which nearly every file has, as a number. From the lowest bit, that number holds the to-square,
 * whether the move captures, the type of piece, whether it resets the halfmove clock, the file or rank that it names as its
 * origin, the side on which it castles, the piece that a pawn becomes, and a NAG.
 */
public final class PlainSan {
    public static final int NONE = 0;

    public static final int SQUARE = 63;
    public static final int CAPTURE = 1 << 6;
    public static final int TYPE_SHIFT = 7;

    /** The bits of the to-square, the capture and the type. */
    public static final int STEP = (1 << (TYPE_SHIFT + 3)) - 1;

    public static final int RESETS_CLOCK = STEP + 1;
    private static final int ORIGIN_SHIFT = TYPE_SHIFT + 4;
    public static final int CASTLE_KINGSIDE = 1 << (ORIGIN_SHIFT + 5);
    public static final int CASTLE_QUEENSIDE = 2 * CASTLE_KINGSIDE;
    public static final int PROMOTION_SHIFT = ORIGIN_SHIFT + 7;
    public static final int NAG_SHIFT = PROMOTION_SHIFT + 3;

    /** Stands in place of the NAG for a move that is marked as mate. */
    public static final int MATE = 7;

    /** By their NAGs, from 1 to {@link #MATE}. */
    private static final long[] SUFFIXES = Stream.of("", "!", "?", "!!", "??", "!?", "?!", "#")
            .mapToLong(PlainSan::packed)
            .toArray();

    // The codes of an origin. None is 0, so that no move is NONE.
    private static final int ANYWHERE = 1;
    private static final int FILE_A = 8;
    private static final int RANK_1 = 16;
    private static final long[] ORIGINS = new long[32];

    private static final long KINGSIDE_TEXT = packed("O-O");
    private static final long QUEENSIDE_TEXT = packed("O-O-O");

    private static final int LONGEST = "exd8=Q".length();

    private static final int SLOT_BITS = 10;

    /** Multiplying by this number gives each text before a to-square, such as {@code Nbx}, a slot of its own. */
    private static final int PREFIX_HASH = 0x5AA74EF1;

    private static final long[] PREFIX_TEXTS = new long[1 << SLOT_BITS];
    private static final int[] PREFIX_MEANINGS = new int[1 << SLOT_BITS];

    static {
        ORIGINS[ANYWHERE] = Bitboards.ALL;
        addPrefix("", ANYWHERE << ORIGIN_SHIFT | RESETS_CLOCK);
        for (int i = 0; i < 8; i++) {
            ORIGINS[FILE_A + i] = Bitboards.FILE_A << i;
            ORIGINS[RANK_1 + i] = Bitboards.RANK_1 << (8 * i);
            addPrefix((char) ('a' + i) + "x", (FILE_A + i) << ORIGIN_SHIFT | CAPTURE | RESETS_CLOCK);
        }
        for (PieceType type : EnumSet.complementOf(EnumSet.of(PieceType.PAWN))) {
            addPrefixes(type, "", ANYWHERE);
            for (int i = 0; i < 8; i++) {
                addPrefixes(type, String.valueOf((char) ('a' + i)), FILE_A + i);
                addPrefixes(type, String.valueOf(i + 1), RANK_1 + i);
            }
        }
    }

    private PlainSan() {}

    private static void addPrefixes(PieceType type, String originText, int origin) {
        int meaning = origin << ORIGIN_SHIFT | type.ordinal() << TYPE_SHIFT;
        addPrefix(type.letter() + originText, meaning);
        addPrefix(type.letter() + originText + "x", meaning | CAPTURE | RESETS_CLOCK);
    }

    private static void addPrefix(String text, int meaning) {
        long packed = packed(text);
        PREFIX_TEXTS[slot(packed)] = packed;
        PREFIX_MEANINGS[slot(packed)] = meaning;
    }

    /** The ordinal of the type of piece that moves. */
    public static int type(int plain) {
        return plain >>> TYPE_SHIFT & 7;
    }

    public static int withoutSuffix(int plain) {
        return plain & ((1 << NAG_SHIFT) - 1);
    }

    /** The file or rank that a move names as its origin, or else all squares. */
    public static long statedOrigins(int plain) {
        return ORIGINS[plain >>> ORIGIN_SHIFT & (ORIGINS.length - 1)];
    }

    /** Whether a move neither castles nor promotes, and is no pawn's capture on its own file, which must be a slip. */
    public static boolean isOrdinary(int plain) {
        boolean capturesOnItsFile =
                (plain & ~SQUARE) == ((FILE_A + (plain & 7)) << ORIGIN_SHIFT | CAPTURE | RESETS_CLOCK);
        return plain != NONE && plain < CASTLE_KINGSIDE && !capturesOnItsFile;
    }

    /** The squares that an ordinary move may come from. A pawn that does not capture stays on its file. */
    public static long origins(int plain) {
        long unlessPawnStep = Bitboards.allIfAny(plain & STEP & ~SQUARE);
        return statedOrigins(plain) & (unlessPawnStep | Bitboards.FILE_A << (plain & 7));
    }

    /** A few ASCII characters, a byte each, with the last one lowest. */
    private static long packed(String text) {
        long packed = 0;
        for (int i = 0; i < text.length(); i++) {
            packed = packed << Byte.SIZE | text.charAt(i);
        }
        return packed;
    }

    /** What a move means, which may end in {@code +}, or {@link #NONE}. */
    public static int of(String text, int start, int end) {
        int length = end - start;
        if (length == 0 || length > LONGEST) {
            return NONE;
        }
        // Nothing predicts the length, so the last character is read again in place of those that are missing.
        long eight = 0;
        int misfits = 0;
        for (int i = 0; i < LONGEST; i++) {
            char next = text.charAt(Math.min(start + i, end - 1));
            misfits |= (next - '!') | ('~' - next);
            eight |= (long) next << (Byte.SIZE * i);
        }
        return misfits < 0 ? NONE : of(eight, length);
    }

    public static int of(String move) {
        return of(move, 0, move.length());
    }

    /** What the first characters in a long, a byte each from the lowest, mean as a move, which may end in {@code +}. */
    public static int of(long eight, int length) {
        long text = Long.reverseBytes(eight) >>> (Long.SIZE - Byte.SIZE * length);
        // Nothing predicts a check, so its sign is taken off without a branch.
        int signBits = (((((int) text & 0xFF) ^ '+') - 1) >> (Integer.SIZE - 1)) & Byte.SIZE;
        return length == 0 ? NONE : ofPacked(text >>> signBits);
    }

    /**
     * The same for a move that may end in {@code #} or in a judgement such as {@code ?!}, whose NAG it then holds. Lichess's games
     * have enough of those that this reads them about 1.2 times as fast.
     */
    public static int withAnySuffix(long eight, int length) {
        int plain = of(eight, length);
        for (int nag = SUFFIXES.length - 1; nag > 0 && plain == NONE; nag--) {
            int moveLength = length - (SUFFIXES[nag] > 0xFF ? 2 : 1);
            long suffix = Long.reverseBytes(eight)
                    << (Byte.SIZE * moveLength)
                    >>> (Long.SIZE - Byte.SIZE * (length - moveLength));
            if (moveLength > 0 && suffix == SUFFIXES[nag]) {
                plain = of(eight, moveLength);
                return plain == NONE ? NONE : plain | nag << NAG_SHIFT;
            }
        }
        return plain;
    }

    private static int ofPacked(long text) {
        int rank = (byte) text - '1';
        int file = (byte) (text >>> Byte.SIZE) - 'a';
        if (((rank | file) & ~7) != 0) {
            return text == KINGSIDE_TEXT
                    ? CASTLE_KINGSIDE
                    : text == QUEENSIDE_TEXT ? CASTLE_QUEENSIDE : ofPromotion(text);
        }
        return ofStep(text, 8 * rank + file);
    }

    private static int ofPromotion(long text) {
        int piece = "NBRQ".indexOf((int) text & 0xFF);
        long move = text >>> (2 * Byte.SIZE);
        int rank = (byte) move - '1';
        int file = (byte) (move >>> Byte.SIZE) - 'a';
        boolean fits = piece >= 0 && (byte) (text >>> Byte.SIZE) == '=' && (rank == 0 || rank == 7) && (file & ~7) == 0;
        int step = fits ? ofStep(move, 8 * rank + file) : NONE;
        return step == NONE || type(step) != MoveCode.PAWN ? NONE : step | (MoveCode.KNIGHT + piece) << PROMOTION_SHIFT;
    }

    private static int ofStep(long text, int to) {
        long prefix = text >>> (2 * Byte.SIZE);
        int slot = slot(prefix);
        return PREFIX_TEXTS[slot] == prefix ? PREFIX_MEANINGS[slot] | to : NONE;
    }

    private static int slot(long prefix) {
        return ((int) prefix * PREFIX_HASH) >>> (Integer.SIZE - SLOT_BITS);
    }
}
