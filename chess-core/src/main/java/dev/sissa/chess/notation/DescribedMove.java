package dev.sissa.chess.notation;

import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a descriptive move other than castling says, and the moves that fit it.
 *
 * @param movers the pieces that may be meant
 * @param targets the squares that may be meant, or for a capture the pieces
 */
record DescribedMove(
        Position position,
        SquareSet movers,
        SquareSet targets,
        boolean capture,
        @Nullable PieceType promotion,
        boolean enPassant) {

    /** A capture that is written as a plain move is understood, unless a plain move fits too. */
    List<Move> candidates() {
        List<Move> legal =
                attempts().stream().filter(move -> fault(move).isEmpty()).toList();
        List<Move> asWritten = legal.stream()
                .filter(move -> position.isCapture(move) == capture)
                .toList();
        return asWritten.isEmpty() ? legal : asWritten;
    }

    /**
     * The error for text with no candidate. It reports the attempt that comes closest to being legal, which is the one
     * whose reason is declared last.
     */
    IllegalMoveException illegal(String text) {
        IllegalReason missing = movers.isEmpty() ? IllegalReason.NO_SUCH_PIECE : IllegalReason.NO_SUCH_VICTIM;
        return attempts().stream()
                .max(Comparator.comparing(move -> fault(move).orElseThrow()))
                .map(move -> new IllegalMoveException(
                        position, text, move, fault(move).orElseThrow()))
                .orElseGet(() -> new IllegalMoveException(position, text, missing));
    }

    private List<Move> attempts() {
        List<Move> attempts = new ArrayList<>();
        for (Square from : movers) {
            for (Square to : destinations(from)) {
                attempts.add(promotion == null ? Move.of(from, to) : Move.of(from, to, promotion));
            }
        }
        return attempts;
    }

    private SquareSet destinations(Square from) {
        return position.enPassantSquare()
                .filter(passed -> capture && isPawn(from) && targets.contains(pawnBeyond(passed)))
                .map(targets::with)
                .orElse(targets);
    }

    private static Square pawnBeyond(Square passed) {
        return Square.of(passed.file(), passed.rank() == 2 ? 3 : 4);
    }

    private Optional<IllegalReason> fault(Move move) {
        if (isPawn(move.from()) && capture == (move.from().file() == move.to().file())) {
            return Optional.of(IllegalReason.CANNOT_MOVE_THAT_WAY);
        }
        return Castlings.whyIllegalWithoutCastling(position, move)
                .or(() -> enPassant && !position.isEnPassant(move)
                        ? Optional.of(IllegalReason.NOT_EN_PASSANT)
                        : Optional.empty());
    }

    private boolean isPawn(Square square) {
        return position.pieces(PieceType.PAWN).contains(square);
    }
}
