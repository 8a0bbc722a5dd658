package dev.sissa.chess.book;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Color;
import dev.sissa.chess.Piece;
import dev.sissa.chess.PieceType;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;

/**
 * The 64-bit Zobrist key under which a {@link PolyglotBook}, and many chess databases, file a position.
 *
 * <pre>{@code
 * System.out.println(Long.toHexString(Polyglot.key(Position.initial()))); // => 463b96181691fc9c
 * }</pre>
 */
public final class Polyglot {
    private static final Piece[] PIECES = Piece.values();

    private Polyglot() {}

    /**
     * Returns the key of a position. As the format prescribes, an en passant square counts whenever a pawn stands ready
     * to capture, even illegally, and a Chess960 castling right counts by its wing, whichever rook has it. To detect
     * repetition, use {@link Position#repetitionKey()} instead.
     */
    public static long key(Position position) {
        long turn = position.sideToMove() == Color.WHITE ? KeyTable.whiteToMove() : 0;
        return pieces(position) ^ castling(position) ^ enPassant(position) ^ turn;
    }

    private static long pieces(Position position) {
        long key = 0;
        for (Piece piece : PIECES) {
            for (Square square : position.pieces(piece)) {
                key ^= KeyTable.piece(piece, square);
            }
        }
        return key;
    }

    private static long castling(Position position) {
        long key = 0;
        for (Color color : Color.values()) {
            for (CastlingSide side : CastlingSide.values()) {
                if (position.castlingRook(color, side).isPresent()) {
                    key ^= KeyTable.castling(color, side);
                }
            }
        }
        return key;
    }

    private static long enPassant(Position position) {
        return position.enPassantSquare()
                .filter(square -> !position.attackers(square, position.sideToMove())
                        .intersection(position.pieces(PieceType.PAWN))
                        .isEmpty())
                .map(KeyTable::enPassant)
                .orElse(0L);
    }
}
