package dev.sissa.chess.tablebase;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;

/** The pieces that one code of a piece list stands for, such as the black rooks. A code is a colour plus a type. */
final class PieceCode {
    static final int WHITE = 0;
    static final int BLACK = 8;

    static final int PAWN = 1;
    static final int KNIGHT = 2;
    static final int BISHOP = 3;
    static final int ROOK = 4;
    static final int QUEEN = 5;
    static final int KING = 6;

    private final boolean black;

    // Each mask inverts one of the board's bitboards if this type is not in it. That avoids a branch on the type.
    private final long unlessPawn;
    private final long unlessKnight;
    private final long unlessDiagonal;
    private final long unlessStraight;

    PieceCode(int code) {
        int type = type(code);
        black = isBlack(code);
        unlessPawn = unless(type == PAWN);
        unlessKnight = unless(type == KNIGHT);
        unlessDiagonal = unless(type == BISHOP || type == QUEEN);
        unlessStraight = unless(type == ROOK || type == QUEEN);
    }

    private static long unless(boolean member) {
        return member ? 0 : Bitboards.ALL;
    }

    static int type(int code) {
        return code % BLACK;
    }

    static boolean isBlack(int code) {
        return code >= BLACK;
    }

    /** Where they stand as the file's White sees it, given which of the file's colours the side to move plays. */
    long squares(Board board, boolean blackToMove) {
        long squares = (black == blackToMove ? board.us : board.them)
                & (board.pawns ^ unlessPawn)
                & (board.knights ^ unlessKnight)
                & (board.diagonalSliders ^ unlessDiagonal)
                & (board.straightSliders ^ unlessStraight);
        return blackToMove ? Bitboards.flip(squares) : squares;
    }
}
