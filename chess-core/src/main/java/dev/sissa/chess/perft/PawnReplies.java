package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.down;
import static dev.sissa.chess.internal.Bitboards.downLeft;
import static dev.sissa.chess.internal.Bitboards.downRight;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.up;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCounter;

/**
 * Counts the replies of their pawns to a table of our moves, as if no pawn were pinned. A pawn's move depends on one or
 * two squares, so it is enough to know how many of our moves start or end on those.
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
        return count - ofCaptured(board, pawns, moves);
    }

    /** A piece of ours takes a reply away when it stands ahead of a pawn, and adds one when the pawn attacks it. */
    private static int stepsAndCaptures(Board board, long pawns, MoveTable moves) {
        long ahead = down(pawns) & ~board.them;
        long left = downLeft(pawns);
        long right = downRight(pawns);
        int now = bitCount(ahead & ~board.us) + bitCount(left & board.us) + bitCount(right & board.us);
        int count = now * moves.size() - moves.countTo(ahead) + moves.countTo(left) + moves.countTo(right);
        for (long rest = (ahead | left | right) & moves.movers(); rest != 0; rest = withoutFirst(rest)) {
            long from = Long.lowestOneBit(rest);
            int gainByLeaving = bitCount(ahead & from) - bitCount(left & from) - bitCount(right & from);
            count += gainByLeaving * bitCount(moves.targets(first(rest)));
        }
        return count;
    }

    /** A double step is lost when we enter its path, and gained when the only piece in its path leaves. */
    private static int doubleSteps(Board board, long pawns, MoveTable moves) {
        long empty = ~board.occupied();
        long crossed = down(pawns & RANK_7);
        long reached = down(crossed);
        long open = reached & empty & down(empty);
        int count = bitCount(open) * moves.size() - moves.countTo(open | up(open));
        long loneBlockers = board.us & ((crossed & up(empty)) | (reached & down(empty)));
        for (long rest = loneBlockers; rest != 0; rest = withoutFirst(rest)) {
            long path = (crossed | reached) & FILE_A << (first(rest) & 7);
            count += bitCount(moves.targets(first(rest)) & ~path);
        }
        return count;
    }

    /** The sums above let a pawn reply even to its own capture. This counts those replies. */
    private static int ofCaptured(Board board, long pawns, MoveTable moves) {
        int count = 0;
        for (long captors = moves.moversTo(pawns); captors != 0; captors = withoutFirst(captors)) {
            long victims = moves.targets(first(captors)) & pawns;
            long us = board.us ^ Long.lowestOneBit(captors);
            count += MoveCounter.ofPawns(flip(victims), flip(us | board.them), flip(us), ALL);
        }
        return count;
    }
}
