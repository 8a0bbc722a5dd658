package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_3;
import static dev.sissa.chess.internal.Bitboards.contains;

import dev.sissa.chess.codec.Fields;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.EnPassant;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.internal.PseudoLegalMoves;
import dev.sissa.chess.internal.Targets;
import java.util.Optional;

/** Answers what a board on a screen asks: where a piece can go on any board or before its turn, and which move a drag means. */
final class Destinations {
    private Destinations() {}

    static SquareSet onAnyBoard(Setup setup, Piece piece, Square from) {
        Fields sound = setup.repaired().fields();
        long enPassant = piece.color() == setup.sideToMove() ? sound.enPassant() : 0;
        Board board = sound.placement()
                .toBoard(piece.color().ordinal(), sound.castling().rooks(), enPassant);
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
                .with(from.bit(), piece.ordinal())
                .toBoard(piece.color().ordinal(), position.castlingRooks().bits(), 0);
        int origin = alone.orientSquare(from.index());
        long targets = PseudoLegalMoves.targets(alone, origin);
        if (piece.type() == PieceType.KING) {
            targets |= castlings(alone, origin, 0);
        }
        return piece.attacks(from, SquareSet.empty()).union(SquareSet.ofBits(alone.orient(targets)));
    }

    static Optional<Move> meantByDrag(Position position, Square from, Square to, PieceType promotion) {
        Board board = position.board();
        boolean promotes = Targets.promotes(board, board.orientSquare(from.index())) && promotion != PieceType.PAWN;
        Move move = promotes ? Move.of(from, to, promotion) : Move.of(from, to);
        Optional<Move> asDragged = position.isLegal(move) ? Optional.of(move) : Optional.empty();
        if (asDragged.isPresent() || from == to || from.rank() != to.rank()) {
            return asDragged;
        }
        CastlingSide side = CastlingSide.toward(from, to);
        boolean ontoRook = position.castlingRook(position.sideToMove(), side).orElse(null) == to;
        boolean leapsToArrival =
                to.file() == Castling.kingArrival(from.file(), to.file()) && Math.abs(to.file() - from.file()) > 1;
        return position.castlingMove(side)
                .filter(castling ->
                        castling.from() == from && (ontoRook || leapsToArrival) && position.isLegal(castling));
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
