package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_3;
import static dev.sissa.chess.internal.Bitboards.contains;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.PseudoLegalMoves;

/** Where a piece can go when legality is not the question: on a board that may be no position, or before its turn. */
final class Destinations {
    private Destinations() {}

    static SquareSet onAnyBoard(Setup setup, Piece piece, Square from) {
        Setup sound = setup.repaired();
        long enPassant = piece.color() == setup.sideToMove() ? sound.enPassant() : 0;
        Board board = setup.placement().toBoard(piece.color(), sound.castling().rooks(), enPassant);
        int origin = board.orientSquare(from.index());
        long targets = PseudoLegalMoves.targets(board, origin);
        if (contains(EnPassant.candidates(board), origin)) {
            targets |= board.enPassant();
        }
        if (contains(board.pawns & RANK_1, origin)
                && !(setup.variant() == Variant.HORDE && piece.color() == Color.WHITE)) {
            targets &= ~RANK_3;
        }
        if (piece.type() == PieceType.KING) {
            targets |= castlings(board, origin, board.occupied());
        }
        return SquareSet.ofBits(board.orient(targets));
    }

    /** The opponent's move might clear any path, and might offer a pawn anything to capture. */
    static SquareSet premoves(Position position, Piece piece, Square from) {
        Board alone = Placement.EMPTY
                .with(from.bit(), piece)
                .toBoard(piece.color(), position.castlingRooks().bits(), 0);
        int origin = alone.orientSquare(from.index());
        long targets = PseudoLegalMoves.targets(alone, origin);
        if (piece.type() == PieceType.KING) {
            targets |= castlings(alone, origin, 0);
        }
        return piece.attacks(from, SquareSet.empty()).union(SquareSet.ofBits(alone.orient(targets)));
    }

    private static long castlings(Board board, int king, long obstacles) {
        long targets = 0;
        for (Square rook : SquareSet.ofBits(board.ourCastlingRooks())) {
            if ((Castling.clearance(king, rook.index()) & obstacles) == 0) {
                targets |= Square.ofIndex(Castling.target(king, rook.index())).bit();
            }
        }
        return targets;
    }
}
