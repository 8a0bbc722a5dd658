package dev.sissa.chess.codec;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.Placement;
import dev.sissa.chess.variant.VariantRules;

/**
 * The fields of a FEN, on real squares. They need not be playable.
 *
 * @param enPassant the square that a pawn is said to have stepped over, as a set
 */
public record Fields(
        VariantRules rules,
        Placement placement,
        int sideToMove,
        CastlingRights castling,
        long enPassant,
        int halfmoveClock,
        int moveNumber) {
    public Fields {
        castling = rules.hasCastling() ? castling.settledOn(placement) : CastlingRights.NONE;
    }

    public static Fields of(VariantRules rules, Board board, int halfmoveClock, int moveNumber) {
        return new Fields(
                rules,
                Placement.of(board),
                board.sideToMove(),
                new CastlingRights(board.orient(board.castlingRooks()), 0),
                board.orient(board.enPassant()),
                halfmoveClock,
                moveNumber);
    }

    public Board toBoard() {
        return placement.toBoard(sideToMove, castling.rooks() & ~rules.lapsedRights(placement), enPassant);
    }
}
