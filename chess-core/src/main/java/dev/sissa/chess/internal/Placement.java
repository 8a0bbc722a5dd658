package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.MoveCode.BISHOP;
import static dev.sissa.chess.internal.MoveCode.KING;
import static dev.sissa.chess.internal.MoveCode.KNIGHT;
import static dev.sissa.chess.internal.MoveCode.PAWN;
import static dev.sissa.chess.internal.MoveCode.QUEEN;
import static dev.sissa.chess.internal.MoveCode.ROOK;
import static dev.sissa.chess.internal.Pieces.BLACK;
import static dev.sissa.chess.internal.Pieces.WHITE;

/** Which piece stands where, on real squares, in the six sets that a {@link Board} uses. Any arrangement is allowed. */
public record Placement(long white, long black, long pawns, long knights, long diagonalSliders, long straightSliders) {
    public static final Placement EMPTY = new Placement(0, 0, 0, 0, 0, 0);

    public static Placement of(Board board) {
        if (board.blackToMove) {
            return new Placement(
                    flip(board.them),
                    flip(board.us),
                    flip(board.pawns),
                    flip(board.knights),
                    flip(board.diagonalSliders),
                    flip(board.straightSliders));
        }
        return new Placement(
                board.us, board.them, board.pawns, board.knights, board.diagonalSliders, board.straightSliders);
    }

    /** Takes the squares of each of the {@link Pieces}, by its number. */
    public static Placement of(long[] squaresOf) {
        return new Placement(
                ofSide(squaresOf, WHITE),
                ofSide(squaresOf, BLACK),
                ofType(squaresOf, PAWN),
                ofType(squaresOf, KNIGHT),
                ofType(squaresOf, BISHOP) | ofType(squaresOf, QUEEN),
                ofType(squaresOf, ROOK) | ofType(squaresOf, QUEEN));
    }

    private static long ofSide(long[] squaresOf, int side) {
        long squares = 0;
        for (int type = PAWN; type <= KING; type++) {
            squares |= squaresOf[Pieces.of(side, type)];
        }
        return squares;
    }

    private static long ofType(long[] squaresOf, int type) {
        return squaresOf[Pieces.of(WHITE, type)] | squaresOf[Pieces.of(BLACK, type)];
    }

    public Board toBoard(int sideToMove, long castlingRooks, long enPassant) {
        return Board.of(
                white,
                black,
                pawns,
                knights,
                diagonalSliders,
                straightSliders,
                castlingRooks,
                enPassant,
                sideToMove == BLACK);
    }

    public long occupied() {
        return white | black;
    }

    public long ofSide(int side) {
        return side == WHITE ? white : black;
    }

    public long ofType(int type) {
        return Pieces.ofType(type, occupied(), pawns, knights, diagonalSliders, straightSliders);
    }

    public long pieces(int side, int type) {
        return ofSide(side) & ofType(type);
    }

    public long kings(int side) {
        return ofSide(side) & ~(pawns | knightsAndSliders());
    }

    /** Returns the squares of the pieces that a pawn can have become. */
    public long knightsAndSliders() {
        return knights | diagonalSliders | straightSliders;
    }

    /** Returns the piece on a square, or {@link Pieces#NONE}. */
    public int pieceAt(int square) {
        return Pieces.at(square, Pieces.kindAt(square, pawns, knights, diagonalSliders, straightSliders), white, black);
    }

    /** Puts a piece on each of the squares, in place of whatever stood there. */
    public Placement with(long squares, int piece) {
        int type = Pieces.type(piece);
        return new Placement(
                set(white, squares, Pieces.side(piece) == WHITE),
                set(black, squares, Pieces.side(piece) == BLACK),
                set(pawns, squares, type == PAWN),
                set(knights, squares, type == KNIGHT),
                set(diagonalSliders, squares, type == BISHOP || type == QUEEN),
                set(straightSliders, squares, type == ROOK || type == QUEEN));
    }

    private static long set(long pieces, long squares, boolean present) {
        return present ? pieces | squares : pieces & ~squares;
    }

    public Placement without(long squares) {
        long kept = ~squares;
        return new Placement(
                white & kept,
                black & kept,
                pawns & kept,
                knights & kept,
                diagonalSliders & kept,
                straightSliders & kept);
    }

    /** The same pieces on a board turned top to bottom. */
    public Placement flipped() {
        return new Placement(
                flip(white), flip(black), flip(pawns), flip(knights), flip(diagonalSliders), flip(straightSliders));
    }

    public Placement mirrored() {
        return new Placement(/* white= */ black, /* black= */ white, pawns, knights, diagonalSliders, straightSliders)
                .flipped();
    }
}
