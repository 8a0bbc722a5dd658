package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.testing.Positions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The diagnosis states how pieces move a second time, so each reason that it gives is checked by {@link NaivePosition}. */
class MoveDiagnosisTest {
    @Property(seed = "1", tries = 150)
    void everyReasonIsTrue(@ForAll(supplier = Positions.class) Position position) {
        NaivePosition naive = NaivePosition.of(position);
        for (Square from : position.pieces(position.sideToMove())) {
            for (Square to : Square.values()) {
                if (from != to) {
                    Move move = Move.of(from, to);
                    position.whyIllegal(move)
                            .ifPresent(reason -> assertTrue(
                                    isTrue(reason, naive, from, to), () -> position + " " + move + " " + reason));
                }
            }
        }
    }

    private static boolean isTrue(IllegalReason reason, NaivePosition naive, Square from, Square to) {
        Piece piece = naive.pieces().get(from);
        Piece target = naive.pieces().get(to);
        Square king = naive.king(naive.mover());
        boolean inCheck = naive.isAttacked(king, naive.mover().opposite());
        boolean reaches = naive.canMove(from, to);
        return switch (reason) {
            case CANNOT_MOVE_THAT_WAY, BLOCKED ->
                !reaches && !naive.attackers(to, naive.mover()).contains(from);
            case OWN_PIECE_ON_TARGET -> target != null && target.color() == naive.mover();
            case NOTHING_TO_CAPTURE -> !reaches && piece.type() == PieceType.PAWN && target == null;
            case PINNED -> reaches && from != king;
            case LEAVES_KING_IN_CHECK -> reaches && inCheck;
            case PUTS_KING_IN_CHECK ->
                reaches && (from == king || naive.enPassant().orElse(null) == to);
            case PROMOTION_PIECE_NEEDED -> naive.successors().containsKey(Move.of(from, to, PieceType.QUEEN));
            case CASTLING_OUT_OF_CHECK -> from == king && inCheck;
            case NO_CASTLING_RIGHT, CASTLING_PATH_BLOCKED -> from == king && !reaches;
            case CASTLING_THROUGH_CHECK, CASTLING_INTO_CHECK, CASTLING_MISSPELLED -> from == king && !inCheck;
            default -> false;
        };
    }
}
