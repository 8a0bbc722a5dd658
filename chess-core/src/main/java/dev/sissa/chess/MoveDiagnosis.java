package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.internal.Threats;

/** Finds the reason for a move that is already known to be illegal, so that legal moves pay nothing for it. */
final class MoveDiagnosis {
    private static final int E1 = Square.E1.index();

    private final Board board;
    private final int from;
    private final int to;
    private final int king;

    private MoveDiagnosis(Board board, int move) {
        this.board = board;
        this.from = MoveCode.from(move);
        this.to = MoveCode.to(move);
        this.king = board.ourKing();
    }

    static IllegalReason of(Board board, Move illegal) {
        return new MoveDiagnosis(board, board.orientMove(illegal.code())).reason();
    }

    private IllegalReason reason() {
        if (!contains(board.us, from)) {
            return contains(board.them, from) ? IllegalReason.NOT_YOUR_PIECE : IllegalReason.NO_PIECE;
        }
        if (contains(Targets.of(board, from), to)) {
            return Targets.promotes(board, from) ? IllegalReason.PROMOTION_PIECE_NEEDED : IllegalReason.NOT_A_PROMOTION;
        }
        if (triesToCastle()) {
            return castlingReason();
        }
        if (!contains(emptyBoardReach(), to)) {
            return IllegalReason.CANNOT_MOVE_THAT_WAY;
        }
        boolean pawn = contains(board.pawns, from);
        boolean pawnAdvances = pawn && from % 8 == to % 8;
        if (((Attacks.between(from, to) | (pawnAdvances ? bit(to) : 0)) & board.occupied()) != 0) {
            return IllegalReason.BLOCKED;
        }
        if (contains(board.us, to)) {
            return IllegalReason.OWN_PIECE_ON_TARGET;
        }
        if (pawn && !pawnAdvances && !contains(board.them | board.enPassant(), to)) {
            return IllegalReason.NOTHING_TO_CAPTURE;
        }
        return kingSafetyReason();
    }

    private long emptyBoardReach() {
        if (from == king) {
            return Attacks.king(from);
        }
        if (contains(board.pawns, from)) {
            return Attacks.ofOurPawns(bit(from)) | Bitboards.up(bit(from) | Bitboards.up(bit(from) & RANK_2));
        }
        return (contains(board.knights, from) ? Attacks.knight(from) : 0)
                | (contains(board.diagonalSliders, from) ? Attacks.diagonals(from) : 0)
                | (contains(board.straightSliders, from) ? Attacks.straights(from) : 0);
    }

    private IllegalReason kingSafetyReason() {
        long threats = Threats.checkersAndPinned(board, king);
        if (contains(threats, from) && !contains(Attacks.line(king, from), to)) {
            return IllegalReason.PINNED;
        }
        return from != king && (threats & board.them) != 0
                ? IllegalReason.LEAVES_KING_IN_CHECK
                : IllegalReason.PUTS_KING_IN_CHECK;
    }

    /** The king, at home, moves onto a rook of its own or leaps to where castling would put it. */
    private boolean triesToCastle() {
        if (from != king || from == to || !contains(RANK_1, from) || !contains(RANK_1, to)) {
            return false;
        }
        boolean leapsToArrival = to == Castling.kingArrival(king, to) && !contains(Attacks.king(king), to);
        return ontoOwnRook() || (leapsToArrival && (king == E1 || rightOnThatSide() != 0));
    }

    private boolean ontoOwnRook() {
        return contains(board.rooks() & board.us, to);
    }

    private long rightOnThatSide() {
        Square home = Square.ofIndex(king);
        return board.ourCastlingRooks()
                & CastlingSide.toward(home, Square.ofIndex(to)).squaresBeside(home);
    }

    private IllegalReason castlingReason() {
        long right = rightOnThatSide();
        int rook = Bitboards.first(right);
        if (right == 0 || (ontoOwnRook() && to != rook && to != Castling.target(king, rook))) {
            return IllegalReason.NO_CASTLING_RIGHT;
        }
        if ((Castling.clearance(king, rook) & board.occupied()) != 0) {
            return IllegalReason.CASTLING_PATH_BLOCKED;
        }
        long attacked = Threats.attackedByThem(board, board.occupied());
        int arrival = Castling.kingArrival(king, rook);
        if (contains(attacked, king)) {
            return IllegalReason.CASTLING_OUT_OF_CHECK;
        }
        if ((Attacks.between(king, arrival) & attacked) != 0) {
            return IllegalReason.CASTLING_THROUGH_CHECK;
        }
        return contains(attacked, arrival) || Castling.unshieldsKing(board, rook)
                ? IllegalReason.CASTLING_INTO_CHECK
                : IllegalReason.CASTLING_MISSPELLED;
    }
}
