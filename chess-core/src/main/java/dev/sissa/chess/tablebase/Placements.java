package dev.sissa.chess.tablebase;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Sliders;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the ways to place the pieces of an ending, six bits for each piece's square. White's king comes first, in the
 * highest bits. The board is mirrored to bring it to the files a to d and, without pawns, to the ranks 1 to 4.
 * Of two pawnless placements that mirror each other in the diagonal a1-h8, only the one with the lower number is used.
 */
final class Placements {
    static final int WHITE = 0;
    static final int BLACK = 1;
    private static final int SQUARE_BITS = 6;
    private static final int OTHER_FILES = 7;
    private static final int KINGSIDE = 4;
    private static final int UPPER_HALF = 32;
    private static final int FILE_BITS = 0b000111_000111_000111_000111;

    private final int[] codes;
    private final PieceCode[] kinds;
    private final boolean hasPawns;
    private final int kingShift;

    /** Multiplying a six-bit number by this copies it into the field of every piece. */
    private final int everyMan;

    Placements(MaterialKey ending) {
        codes = ending.codes();
        kinds = Arrays.stream(codes).mapToObj(PieceCode::new).toArray(PieceCode[]::new);
        hasPawns = ending.hasPawns();
        kingShift = shift(0);
        everyMan = ((1 << (SQUARE_BITS * codes.length)) - 1) / 63;
    }

    int men() {
        return codes.length;
    }

    int side(int man) {
        return PieceCode.isBlack(codes[man]) ? BLACK : WHITE;
    }

    int shift(int man) {
        return SQUARE_BITS * (codes.length - 1 - man);
    }

    /** The king's file takes two bits of a number, and its rank two or three. */
    int count() {
        return (hasPawns ? 32 : 16) << kingShift;
    }

    /** The number of some squares, of which White's king may have any. */
    int number(int squares) {
        int king = squares >>> kingShift;
        int mirroring =
                ((king & KINGSIDE) == 0 ? 0 : OTHER_FILES) | (hasPawns || king < UPPER_HALF ? 0 : Bitboards.FLIP);
        int mirrored = squares ^ mirroring * everyMan;
        int lower = hasPawns ? mirrored : Math.min(mirrored, transposed(mirrored));
        return (lower >>> (kingShift + 3) << (kingShift + 2)) | (lower & (KINGSIDE << kingShift) - 1);
    }

    private static int transposed(int squares) {
        return (squares & FILE_BITS) << 3 | (squares >>> 3 & FILE_BITS);
    }

    /** Whether a placement is its own mirror image, so that its number stands for half as many as others do. */
    boolean isSymmetric(int number) {
        return !hasPawns && squares(number) == transposed(squares(number));
    }

    int squares(int number) {
        return (number >>> (kingShift + 2) << (kingShift + 3)) | (number & (KINGSIDE << kingShift) - 1);
    }

    /** The number of a board of this ending, on which one of the ending's sides is to move. */
    int number(Board board, int sideToMove) {
        int squares = 0;
        long placed = 0;
        for (PieceCode kind : kinds) {
            int square = first(kind.squares(board, sideToMove == BLACK) & ~placed);
            placed |= bit(square);
            squares = squares << SQUARE_BITS | square;
        }
        return number(squares);
    }

    long occupied(int squares) {
        long occupied = 0;
        for (int man = 0; man < codes.length; man++) {
            occupied |= bit(squares >>> shift(man));
        }
        return occupied;
    }

    /** The board with White to move; null if two pieces share a square or a pawn stands where none can. */
    @Nullable
    Board board(int squares) {
        long white = 0;
        long black = 0;
        long pawns = 0;
        long knights = 0;
        long diagonal = 0;
        long straight = 0;
        for (int man = 0; man < codes.length; man++) {
            long square = bit(squares >>> shift(man));
            int type = PieceCode.type(codes[man]);
            white |= side(man) == WHITE ? square : 0;
            black |= side(man) == BLACK ? square : 0;
            pawns |= type == PieceCode.PAWN ? square : 0;
            knights |= type == PieceCode.KNIGHT ? square : 0;
            diagonal |= type == PieceCode.BISHOP || type == PieceCode.QUEEN ? square : 0;
            straight |= type == PieceCode.ROOK || type == PieceCode.QUEEN ? square : 0;
        }
        return bitCount(white | black) < codes.length || (pawns & (Bitboards.RANK_1 | Bitboards.RANK_8)) != 0
                ? null
                : Board.of(white, black, pawns, knights, diagonal, straight, 0, 0, false);
    }

    /** The squares from which a piece can have come without a capture. Only White has pawns. */
    long origins(int man, int square, long occupied) {
        long reach = switch (PieceCode.type(codes[man])) {
            case PieceCode.KING -> Attacks.king(square);
            case PieceCode.QUEEN -> Sliders.diagonal(square, occupied) | Sliders.straight(square, occupied);
            case PieceCode.ROOK -> Sliders.straight(square, occupied);
            case PieceCode.BISHOP -> Sliders.diagonal(square, occupied);
            case PieceCode.KNIGHT -> Attacks.knight(square);
            default -> {
                long behind = Bitboards.down(bit(square)) & ~occupied;
                yield behind | Bitboards.down(behind & Bitboards.RANK_3);
            }
        };
        return reach & ~occupied;
    }
}
