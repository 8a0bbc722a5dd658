package dev.sissa.chess.proof;

import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.up;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MatingMaterial;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.Narrowing;
import dev.sissa.chess.internal.Threats;

/**
 * Recognizes the common dead positions, and costs almost nothing in other positions. Its filters only decide where a
 * proof is worth trying, so they can miss a dead position but never call a live one dead.
 */
final class QuickDeadCheck {
    private static final int FORCED_PLIES = 6;
    private static final int FEW_MOVES = 3;

    /** It takes three pairs of pawns to wall off the whole width of the board. */
    private static final int PAIRS_IN_A_WALL = 3;

    private QuickDeadCheck() {}

    static boolean isDead(Board board, Narrowing rules) {
        return isDead(board, rules, FORCED_PLIES);
    }

    /** A position that is not checkmate is dead if every move leads to a dead position. */
    private static boolean isDead(Board board, Narrowing rules, int plies) {
        boolean check = Threats.isCheck(board);
        if (hasInsufficientMaterial(board)
                || (looksLocked(board) && StaticAnalysis.provesDead(rules.normalized(board)))) {
            return !check || rules.hasMove(board);
        }
        boolean mayBeForced = check || Long.bitCount(board.us & ~board.pawns) == 1;
        return mayBeForced
                && plies > 0
                && MoveCounter.count(board) <= FEW_MOVES
                && allMovesLeadToDeadPositions(board, rules, plies);
    }

    private static boolean allMovesLeadToDeadPositions(Board board, Narrowing rules, int plies) {
        short[] moves = new short[MoveLister.capacity(board)];
        int count = rules.list(board, moves, 0);
        for (int i = 0; i < count; i++) {
            if (!isDead(board.play(moves[i]), rules, plies - 1)) {
                return false;
            }
        }
        return count > 0 || !Threats.isCheck(board);
    }

    private static boolean hasInsufficientMaterial(Board board) {
        return MatingMaterial.cannotMate(board, board.us) && MatingMaterial.cannotMate(board, board.them);
    }

    /**
     * With a knight, rook or queen on the board, every pawn must be blocked. Otherwise only the pawns with no enemy
     * pawn ahead on their file must be.
     */
    static boolean looksLocked(Board board) {
        long ours = board.pawns & board.us;
        long theirs = board.pawns & board.them;
        int pairs = Long.bitCount(up(ours) & theirs);
        if ((board.knights | board.straightSliders) != 0) {
            return pairs >= PAIRS_IN_A_WALL && ((up(ours) | down(theirs)) & ~board.occupied()) == 0;
        }
        long unopposed =
                (ours & ~PieceKind.DOWN_PAWN.fileAhead(theirs)) | (theirs & ~PieceKind.UP_PAWN.fileAhead(ours));
        return pairs > 0 && ((up(unopposed & ours) | down(unopposed & theirs)) & ~board.occupied()) == 0;
    }
}
