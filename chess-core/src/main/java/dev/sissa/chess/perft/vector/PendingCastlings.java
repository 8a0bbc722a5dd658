package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Castling;

/** Castling rights that runs of sibling boards in a batch share, to be judged once the attacked squares are known. */
final class PendingCastlings {
    /** Every run has a board, all but the last end before the batch is full, and each has at most two rights. */
    private static final int CAPACITY = 2 * (Batch.FULL + 1);

    private final int[] kings = new int[CAPACITY];
    private final int[] rooks = new int[CAPACITY];
    private final int[] starts = new int[CAPACITY];
    private final int[] ends = new int[CAPACITY];
    private int size;

    /** Notes our rights on a board, for the boards from start to end that one move of theirs makes of it. */
    void add(Board before, int start, int end) {
        for (long rest = before.ourCastlingRooks(); rest != 0; rest = withoutFirst(rest)) {
            int king = before.ourKing();
            int rook = first(rest);
            // A piece of ours in the way can be captured, but then the captor is in the way.
            if ((Castling.clearance(king, rook) & before.us) == 0 && start < end) {
                kings[size] = king;
                rooks[size] = rook;
                starts[size] = start;
                ends[size++] = end;
            }
        }
    }

    /** Counts the castlings that are legal, and forgets them all. */
    int drain(Batch batch, BatchThreats threats) {
        int legal = 0;
        for (int run = 0; run < size; run++) {
            int rook = rooks[run];
            long clearOfThem = Castling.clearance(kings[run], rook) | bit(rook);
            long safe = Castling.kingPath(kings[run], rook) | bit(kings[run]);
            long behind = Castling.behind(rook);
            for (int i = starts[run]; i < ends[run]; i++) {
                long obstacles = (batch.them[i] & (clearOfThem | (batch.straightSliders[i] & behind)))
                        | (threats.attacked[i] & safe);
                legal += (int) ((obstacles - 1) >>> 63); // 1 if there is none; all lie on the first rank
            }
        }
        size = 0;
        return legal;
    }
}
