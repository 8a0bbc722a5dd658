package dev.sissa.chess;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import java.util.Optional;

/** Which piece stands where, on real squares, in the six sets that a {@link Board} uses. Any arrangement is allowed. */
record Placement(long white, long black, long pawns, long knights, long diagonalSliders, long straightSliders) {
    static final Placement EMPTY = new Placement(0, 0, 0, 0, 0, 0);

    static Placement of(Board board) {
        return new Placement(
                board.orient(board.blackToMove ? board.them : board.us),
                board.orient(board.blackToMove ? board.us : board.them),
                board.orient(board.pawns),
                board.orient(board.knights),
                board.orient(board.diagonalSliders),
                board.orient(board.straightSliders));
    }

    Board toBoard(Color sideToMove, long castlingRooks, long enPassant) {
        return Board.of(
                white,
                black,
                pawns,
                knights,
                diagonalSliders,
                straightSliders,
                castlingRooks,
                enPassant,
                sideToMove == Color.BLACK);
    }

    long occupied() {
        return white | black;
    }

    long pieces(Color color) {
        return color == Color.WHITE ? white : black;
    }

    long pieces(PieceType type) {
        return switch (type) {
            case PAWN -> pawns;
            case KNIGHT -> knights;
            case BISHOP -> diagonalSliders & ~straightSliders;
            case ROOK -> straightSliders & ~diagonalSliders;
            case QUEEN -> diagonalSliders & straightSliders;
            case KING -> occupied() & ~(pawns | knights | diagonalSliders | straightSliders);
        };
    }

    long pieces(Color color, PieceType type) {
        return pieces(color) & pieces(type);
    }

    /** Returns the squares of the pieces that a pawn can have become. */
    long knightsAndSliders() {
        return knights | diagonalSliders | straightSliders;
    }

    Optional<Piece> pieceAt(Square square) {
        long bit = square.bit();
        if ((occupied() & bit) == 0) {
            return Optional.empty();
        }
        return Optional.of(Piece.of(
                (white & bit) != 0 ? Color.WHITE : Color.BLACK,
                typeAt(bit, pawns, knights, diagonalSliders, straightSliders)));
    }

    /** Returns the type of the piece on an occupied square, as the side to move sees that square. */
    static PieceType typeAt(Board board, int square) {
        return typeAt(Bitboards.bit(square), board.pawns, board.knights, board.diagonalSliders, board.straightSliders);
    }

    private static PieceType typeAt(long bit, long pawns, long knights, long diagonalSliders, long straightSliders) {
        if ((pawns & bit) != 0) {
            return PieceType.PAWN;
        }
        if ((knights & bit) != 0) {
            return PieceType.KNIGHT;
        }
        if ((diagonalSliders & bit) != 0) {
            return (straightSliders & bit) != 0 ? PieceType.QUEEN : PieceType.BISHOP;
        }
        return (straightSliders & bit) != 0 ? PieceType.ROOK : PieceType.KING;
    }

    /** Puts a piece on each of the squares, in place of whatever stood there. */
    Placement with(long squares, Piece piece) {
        PieceType type = piece.type();
        return new Placement(
                set(white, squares, piece.color() == Color.WHITE),
                set(black, squares, piece.color() == Color.BLACK),
                set(pawns, squares, type == PieceType.PAWN),
                set(knights, squares, type == PieceType.KNIGHT),
                set(diagonalSliders, squares, type == PieceType.BISHOP || type == PieceType.QUEEN),
                set(straightSliders, squares, type == PieceType.ROOK || type == PieceType.QUEEN));
    }

    private static long set(long pieces, long squares, boolean present) {
        return present ? pieces | squares : pieces & ~squares;
    }

    Placement without(Square square) {
        long kept = ~square.bit();
        return new Placement(
                white & kept,
                black & kept,
                pawns & kept,
                knights & kept,
                diagonalSliders & kept,
                straightSliders & kept);
    }

    Placement mirrored() {
        return new Placement(
                Bitboards.flip(black),
                Bitboards.flip(white),
                Bitboards.flip(pawns),
                Bitboards.flip(knights),
                Bitboards.flip(diagonalSliders),
                Bitboards.flip(straightSliders));
    }
}
