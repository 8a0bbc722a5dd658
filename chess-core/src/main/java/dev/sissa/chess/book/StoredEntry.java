package dev.sissa.chess.book;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * One entry of a book file. Its last four bytes, which engines use for learning, are not read, and written as 0.
 *
 * @param code from the lowest bit: six for the to-square, six for the from-square, and the promotion piece
 */
record StoredEntry(long key, int code, int weight) {
    static final int BYTES = 16;

    private static final List<PieceType> PROMOTIONS =
            List.of(PieceType.KNIGHT, PieceType.BISHOP, PieceType.ROOK, PieceType.QUEEN);

    static StoredEntry of(byte[] bytes) {
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        return new StoredEntry(fields.getLong(), fields.getChar(), fields.getChar());
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(BYTES)
                .putLong(key)
                .putChar((char) code)
                .putChar((char) weight)
                .array();
    }

    /** The code of a legal move. */
    static int encode(Position position, Move move) {
        Square to = position.castlingSide(move)
                .flatMap(side -> position.castlingRook(position.sideToMove(), side))
                .orElse(move.to());
        int promotion = move.promotion().map(PROMOTIONS::indexOf).orElse(-1) + 1;
        return to.index() | move.from().index() << 6 | promotion << 12;
    }

    boolean isBefore(long otherKey) {
        return Long.compareUnsigned(key, otherKey) < 0;
    }

    Optional<BookMove> legalMoveIn(Position position) {
        return decode(position).filter(position::isLegal).map(move -> new BookMove(move, weight));
    }

    private Optional<Move> decode(Position position) {
        Square to = Square.ofIndex(code & 63);
        Square from = Square.ofIndex((code >> 6) & 63);
        int promotion = code >> 12;
        if (promotion == 0) {
            return castling(position, from, to).or(() -> Optional.of(Move.of(from, to)));
        }
        return promotion <= PROMOTIONS.size()
                ? Optional.of(Move.of(from, to, PROMOTIONS.get(promotion - 1)))
                : Optional.empty();
    }

    /** A book writes every castling as the king moving onto its rook. */
    private static Optional<Move> castling(Position position, Square from, Square to) {
        Color mover = position.sideToMove();
        for (CastlingSide side : CastlingSide.values()) {
            if (from == position.king(mover)
                    && position.castlingRook(mover, side).equals(Optional.of(to))) {
                return position.castlingMove(side);
            }
        }
        return Optional.empty();
    }
}
