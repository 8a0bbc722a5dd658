package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.beside;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.downLeft;
import static dev.sissa.chess.internal.Bitboards.downRight;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.up;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Threats;

/**
 * Counts the replies of their pawns to a table of our moves, as if no pawn were pinned. A pawn's move depends on its own
 * square and one or two others, so it is enough to know how many of our moves start or end on those.
 */
final class PawnReplies {
    private PawnReplies() {}

    static int count(Board board, MoveTable moves) {
        long pawns = board.pawns & board.them;
        int count = stepsAndCaptures(board, pawns, moves) + doubleSteps(board, pawns, moves);
        long promoting = pawns & RANK_2;
        if (promoting != 0) {
            count += 3 * stepsAndCaptures(board, promoting, moves); // Each can promote to three more pieces.
        }
        return count;
    }

    /** Counts their legal captures en passant. These alone take pins into account. */
    static int enPassant(Board board, MoveTable moves, int king) {
        long pawns = board.pawns & board.them;
        int count = 0;
        for (long rest = moves.doubleSteps & beside(pawns); rest != 0; rest = withoutFirst(rest)) {
            long victim = Long.lowestOneBit(rest);
            long skipped = down(victim);
            for (long captors = beside(victim) & pawns; captors != 0; captors = withoutFirst(captors)) {
                long occupied = board.occupied() ^ down(skipped) ^ skipped ^ Long.lowestOneBit(captors);
                count += (Threats.attackers(board, king, occupied) & board.us) == 0 ? 1 : 0;
            }
        }
        return count;
    }

    /**
     * A piece of ours takes a reply away when it stands ahead of a pawn, and adds one when the pawn attacks it. A pawn
     * that we capture loses all its replies.
     */
    private static int stepsAndCaptures(Board board, long pawns, MoveTable moves) {
        long ahead = down(pawns);
        long left = downLeft(pawns);
        long right = downRight(pawns);
        long open = ahead & ~board.occupied();
        int now = bitCount(open) + bitCount(left & board.us) + bitCount(right & board.us);
        int count = now * moves.size
                - moves.countTo(open | up(open))
                - moves.countTo((left & board.us) << 9)
                - moves.countTo((right & board.us) << 7)
                + moves.countTo(left)
                + moves.countTo(right);
        // A piece that leaves frees the pawn behind it, and is no longer a victim, unless it captures that very pawn.
        for (long rest = (ahead | left | right) & moves.movers; rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long targets = moves.targets(from);
            count += bitCount(allIfContains(ahead, from) & targets & ~(bit(from) << 8))
                    - bitCount(allIfContains(left, from) & targets & ~(bit(from) << 9))
                    - bitCount(allIfContains(right, from) & targets & ~(bit(from) << 7));
        }
        return count;
    }

    /** A double step is lost when we enter its path or capture the pawn, and gained when the only piece in its path leaves. */
    private static int doubleSteps(Board board, long pawns, MoveTable moves) {
        long empty = ~board.occupied();
        long crossed = down(pawns & RANK_7);
        long reached = down(crossed);
        long open = reached & empty & down(empty);
        int count = bitCount(open) * moves.size - moves.countTo(open | up(open | up(open)));
        long loneBlockers = moves.movers & ((crossed & up(empty)) | (reached & down(empty)));
        for (long rest = loneBlockers; rest != 0; rest = withoutFirst(rest)) {
            long path = (up(crossed) | crossed | reached) & FILE_A << (first(rest) & 7);
            count += bitCount(moves.targets(first(rest)) & ~path);
        }
        return count;
    }
}
