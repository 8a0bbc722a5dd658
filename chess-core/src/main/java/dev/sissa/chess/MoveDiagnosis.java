package dev.sissa.chess;

import static dev.sissa.chess.internal.Bitboards.RANK_1;
import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;
import dev.sissa.chess.internal.CastlingRights;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.Targets;
import dev.sissa.chess.variant.AtomicRules;
import dev.sissa.chess.variant.CrazyhouseRules;
import dev.sissa.chess.variant.VariantRules;

/** Finds the reason for a move that is already known to be illegal, so that legal moves pay nothing for it. */
final class MoveDiagnosis {
    private static final int E1 = Square.E1.index();

    private final VariantRules rules;
    private final Board board;
    private final int move;
    private final int from;
    private final int to;
    private final int king;

    private MoveDiagnosis(VariantRules rules, Board board, int move) {
        this.rules = rules;
        this.board = board;
        this.move = move;
        this.from = MoveCode.from(move);
        this.to = MoveCode.to(move);
        // Antichess may have several kings, and then the one that moves is meant.
        this.king = contains(board.kings(), from) ? from : board.ourKing();
    }

    static IllegalReason of(VariantRules rules, Board board, Move illegal) {
        return new MoveDiagnosis(rules, board, board.orientMove(illegal.code())).reason();
    }

    private IllegalReason reason() {
        if (rules.end(board) != VariantRules.End.NONE) {
            return IllegalReason.VARIANT_ENDED;
        }
        if (MoveCode.isDrop(move)) {
            return rules instanceof CrazyhouseRules crazyhouse ? dropReason(crazyhouse) : IllegalReason.NO_DROPS;
        }
        if (!contains(board.us, from)) {
            return contains(board.them, from) ? IllegalReason.NOT_YOUR_PIECE : IllegalReason.NO_PIECE;
        }
        if (rules.isLegal(board, MoveCode.of(from, to))) {
            return IllegalReason.NOT_A_PROMOTION;
        }
        if (rules.isLegal(board, MoveCode.of(from, to, MoveCode.QUEEN))) {
            return MoveCode.promotion(move) == MoveCode.KING
                    ? IllegalReason.NO_KING_PROMOTION
                    : IllegalReason.PROMOTION_PIECE_NEEDED;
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
        return switch (Variant.of(rules)) {
            case ANTICHESS -> IllegalReason.CAPTURE_REQUIRED;
            case ATOMIC -> board.isCapture(move) ? explosionReason() : kingSafetyReason();
            case RACING_KINGS -> contains(Targets.of(board, from), to) ? IllegalReason.GIVES_CHECK : kingSafetyReason();
            default -> kingSafetyReason();
        };
    }

    private IllegalReason dropReason(CrazyhouseRules crazyhouse) {
        int piece = MoveCode.droppedPiece(move);
        if (!crazyhouse.holds(board, piece)) {
            return IllegalReason.NOT_IN_POCKET;
        }
        if (contains(board.occupied(), to)) {
            return IllegalReason.DROP_ON_OCCUPIED_SQUARE;
        }
        return contains(CrazyhouseRules.squaresFor(piece), to)
                ? IllegalReason.LEAVES_KING_IN_CHECK
                : IllegalReason.PAWN_DROP_ON_BACK_RANK;
    }

    private IllegalReason explosionReason() {
        if (from == king) {
            return IllegalReason.KING_CANNOT_CAPTURE;
        }
        return contains(AtomicRules.explosion(board, from, to), king)
                ? IllegalReason.EXPLODES_OWN_KING
                : kingSafetyReason();
    }

    private long emptyBoardReach() {
        if (from == king) {
            return Attacks.king(from);
        }
        if (contains(board.pawns, from)) {
            return Attacks.ofOurPawns(bit(from))
                    | Bitboards.up(bit(from) | Bitboards.up(bit(from) & (RANK_1 | RANK_2)));
        }
        return (contains(board.knights, from) ? Attacks.knight(from) : 0)
                | (contains(board.diagonalSliders, from) ? Attacks.diagonals(from) : 0)
                | (contains(board.straightSliders, from) ? Attacks.straights(from) : 0);
    }

    private IllegalReason kingSafetyReason() {
        long threats = rules.checkersAndPinned(board);
        if (contains(threats, from) && !contains(Attacks.line(king, from), to)) {
            return IllegalReason.PINNED;
        }
        return from != king && (threats & board.them) != 0
                ? IllegalReason.LEAVES_KING_IN_CHECK
                : IllegalReason.PUTS_KING_IN_CHECK;
    }

    /** The king, at home, leaps to where castling would put it or, if the variant has castling, moves onto its own rook. */
    private boolean triesToCastle() {
        if (from != king || from == to || !contains(RANK_1, from) || !contains(RANK_1, to)) {
            return false;
        }
        boolean leapsToArrival = to == Castling.kingArrival(king, to) && !contains(Attacks.king(king), to);
        return (ontoOwnRook() && rules.hasCastling()) || (leapsToArrival && (king == E1 || rightOnThatSide() != 0));
    }

    private boolean ontoOwnRook() {
        return contains(board.rooks() & board.us, to);
    }

    private long rightOnThatSide() {
        return board.ourCastlingRooks() & CastlingRights.beside(bit(king), to > king);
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
        long attacked = rules.dangerToKing(board, board.occupied() ^ bit(king));
        if (contains(attacked, king)) {
            return IllegalReason.CASTLING_OUT_OF_CHECK;
        }
        if ((Attacks.between(king, Castling.kingArrival(king, rook)) & attacked) != 0) {
            return IllegalReason.CASTLING_THROUGH_CHECK;
        }
        return rules.isLegal(board, MoveCode.of(king, Castling.target(king, rook)))
                ? IllegalReason.CASTLING_MISSPELLED
                : IllegalReason.CASTLING_INTO_CHECK;
    }
}
