package dev.sissa.chess.notation;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import java.util.Optional;

/** When written text means castling, and when it means a plain move of the king. */
final class Castlings {
    private Castlings() {}

    /** The castling that text such as O-O names, if it is legal. */
    static Move castle(Position position, String text, CastlingSide side) {
        Move move = position.castlingMove(side)
                .orElseThrow(() -> WrittenMove.fitsNoMove(position, text, IllegalReason.NO_CASTLING_RIGHT));
        Optional<IllegalReason> reason = position.whyIllegal(move);
        if (reason.isPresent()) {
            throw new IllegalMoveException(position, text, move, reason.get());
        }
        return move;
    }

    /** The move itself if it is legal, or the one {@link Move} of the castling that it spells another way. */
    static Move legalSpelling(Position position, Move move, String text) {
        Optional<IllegalReason> reason = position.whyIllegal(move);
        if (reason.isEmpty()) {
            return move;
        }
        if (reason.get() != IllegalReason.CASTLING_MISSPELLED
                || move.promotion().isPresent()) {
            throw new IllegalMoveException(position, text, move, reason.get());
        }
        boolean kingside = move.to().file() > move.from().file();
        return position.castlingMove(kingside ? CastlingSide.KINGSIDE : CastlingSide.QUEENSIDE)
                .orElseThrow();
    }

    /**
     * As {@link Position#whyIllegal}, for text such as Kg1 or K-N1. That never means castling, although a {@link Move}
     * with the same squares can.
     */
    static Optional<IllegalReason> whyIllegalWithoutCastling(Position position, Move move) {
        Piece king = Piece.of(position.sideToMove(), PieceType.KING);
        if (position.pieces(king).contains(move.from()) && !position.isVariantEnd()) {
            if (!position.attacksFrom(move.from()).contains(move.to())) {
                return Optional.of(IllegalReason.CANNOT_MOVE_THAT_WAY);
            }
            if (position.pieces(position.sideToMove()).contains(move.to())) {
                return Optional.of(IllegalReason.OWN_PIECE_ON_TARGET);
            }
        }
        return position.whyIllegal(move);
    }
}
