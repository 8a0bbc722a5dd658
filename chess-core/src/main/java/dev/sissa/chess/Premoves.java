package dev.sissa.chess;

import dev.sissa.chess.internal.Castling;

/** Where a piece might be able to go once the opponent has moved. */
final class Premoves {
    private Premoves() {}

    static SquareSet targets(Position position, Piece piece, Square from) {
        SquareSet pattern = piece.attacks(from, SquareSet.empty());
        return switch (piece.type()) {
            case PAWN -> pattern.union(steps(piece.color(), from));
            case KING -> pattern.union(castlings(position, piece.color(), from));
            default -> pattern;
        };
    }

    private static SquareSet steps(Color color, Square pawn) {
        int forward = color == Color.WHITE ? 1 : -1;
        SquareSet step = SquareSet.of(Square.of(pawn.file(), pawn.rank() + forward));
        return pawn.rank() == color.homeRank() + forward
                ? step.with(Square.of(pawn.file(), pawn.rank() + 2 * forward))
                : step;
    }

    private static SquareSet castlings(Position position, Color color, Square king) {
        SquareSet targets = SquareSet.empty();
        for (Square rook : position.castlingRooks().intersection(position.pieces(color))) {
            // Castling knows only the first rank, where a square's index is its file.
            targets = targets.with(Square.of(Castling.target(king.file(), rook.file()), king.rank()));
        }
        return targets;
    }
}
