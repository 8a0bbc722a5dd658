package dev.sissa.chess.book;

import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Square;

/** The keys of whole sets of like pieces. A loop over their squares would mispredict its end for nearly every set. */
final class PieceKeys {
    /** The 64 squares, and then a key of 0 for the "first square" of an empty set. */
    private static final int SLOTS = 128;

    private static final int RANK_PATTERNS = 256;

    private static final long[] BY_SQUARE = new long[16 * SLOTS];

    /** By colour and rank, the key of each pattern of pawns on that rank. */
    private static final long[] PAWNS_BY_RANK = new long[2 * 8 * RANK_PATTERNS];

    static {
        for (Piece piece : Piece.values()) {
            for (Square square : Square.values()) {
                BY_SQUARE[slot(piece.color(), piece.type(), square.index())] = KeyTable.piece(piece, square);
            }
        }
        for (int i = 0; i < PAWNS_BY_RANK.length; i++) {
            int rank = i / RANK_PATTERNS % 8;
            PAWNS_BY_RANK[i] =
                    of(Color.values()[i / RANK_PATTERNS / 8], PieceType.PAWN, (long) (i % RANK_PATTERNS) << (8 * rank));
        }
    }

    private PieceKeys() {}

    static long of(Color color, PieceType type, long squares) {
        long rest = withoutFirst(squares);
        long key = ofFirst(color, type, squares) ^ ofFirst(color, type, rest);
        for (rest = withoutFirst(rest); rest != 0; rest = withoutFirst(rest)) {
            key ^= ofFirst(color, type, rest);
        }
        return key;
    }

    static long ofFirst(Color color, PieceType type, long squares) {
        return BY_SQUARE[slot(color, type, Long.numberOfTrailingZeros(squares))];
    }

    static long ofPawns(Color color, long pawns) {
        long key = 0;
        for (int rank = 1; rank < 7; rank++) {
            int pattern = (int) (pawns >>> (8 * rank)) & (RANK_PATTERNS - 1);
            key ^= PAWNS_BY_RANK[((8 * color.ordinal() + rank) * RANK_PATTERNS + pattern) & (PAWNS_BY_RANK.length - 1)];
        }
        return key;
    }

    /** Masked, so that the JIT drops the bounds check. */
    private static int slot(Color color, PieceType type, int square) {
        return ((2 * type.ordinal() + color.ordinal()) * SLOTS + square) & (BY_SQUARE.length - 1);
    }
}
