package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.RANK_7;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/**
 * Converts between a legal move and its rank among a board's legal moves, sorted by to-square and then by from-square.
 * It counts bits in the sets of {@link Targets}, and lists nothing. Promotions, which sort after all other moves, are left
 * to the caller. Moves and squares are real ones here, as White sees them.
 *
 * <p>An instance is scratch space for one thread.
 */
public final class MoveRanks {
    public static final int NONE = -1;

    /** The legal to-squares of each piece that does not promote, by its square. Both are as the board sees them. */
    private final long[] targets = new long[64];

    /** The rank of a legal move that does not promote. */
    public int rank(Board board, int move) {
        long lowerSquares = board.orient(bit(MoveCode.to(move)) - 1);
        long lowerMovers = board.orient(bit(MoveCode.from(move)) - 1);
        long to = board.orient(bit(MoveCode.to(move)));
        int rank = 0;
        for (long rest = findTargets(board); rest != 0; rest = withoutFirst(rest)) {
            int from = first(rest);
            long tieIfLower = to & -(lowerMovers >>> from & 1);
            rank += bitCount(targets[from & 63] & (lowerSquares | tieIfLower));
        }
        return rank;
    }

    /** The move of a rank, or {@link #NONE} if there are not so many moves that do not promote. */
    public int select(Board board, int rank) {
        long movers = findTargets(board);

        // These are the binary digits of the number of moves to each square, for all squares at once.
        long ones = 0;
        long twos = 0;
        long fours = 0;
        long eights = 0;
        long sixteens = 0;
        for (long rest = movers; rest != 0; rest = withoutFirst(rest)) {
            long carry = board.orient(targets[first(rest) & 63]);
            ones ^= carry;
            twos ^= carry &= ~ones;
            fours ^= carry &= ~twos;
            eights ^= carry &= ~fours;
            sixteens |= carry & ~eights;
        }

        // A binary search finds the last square that has at most so many moves below it.
        int to = 0;
        int movesBelow = 0;
        for (int step = 32; step > 0; step >>= 1) {
            long lower = bit(to + step) - 1;
            int count = bitCount(ones & lower)
                    + 2 * bitCount(twos & lower)
                    + 4 * bitCount(fours & lower)
                    + 8 * bitCount(eights & lower)
                    + 16 * bitCount(sixteens & lower);
            int allIfTooMany = (rank - count) >> 31;
            to += step & ~allIfTooMany;
            movesBelow = Math.max(movesBelow, count & ~allIfTooMany);
        }

        long origins = board.orient(reaching(board.orientSquare(to), movers));
        for (int skipped = movesBelow; skipped < rank && origins != 0; skipped++) {
            origins = withoutFirst(origins);
        }
        return origins == 0 ? NONE : MoveCode.of(first(origins), to);
    }

    private long reaching(int to, long movers) {
        long origins = 0;
        for (long rest = movers; rest != 0; rest = withoutFirst(rest)) {
            origins |= (targets[first(rest) & 63] >>> to & 1) << first(rest);
        }
        return origins;
    }

    /** Fills {@link #targets}, and returns the squares for which it did. */
    private long findTargets(Board board) {
        int king = board.ourKing();
        long threats = Threats.checkersAndPinned(board, king);
        long checkMask = Threats.checkMask(king, threats & board.them);
        long movers = board.us & ~(board.pawns & RANK_7);
        // One loop for each kind makes the branches on the kind predictable.
        reach(board, movers & board.pawns, checkMask);
        reach(board, movers & board.knights, checkMask);
        reach(board, movers & board.bishops(), checkMask);
        reach(board, movers & board.straightSliders, checkMask);
        for (long pinned = threats & movers; pinned != 0; pinned = withoutFirst(pinned)) {
            targets[first(pinned)] &= Attacks.line(king, first(pinned));
        }
        for (long rest = EnPassant.capturers(board, king); rest != 0; rest = withoutFirst(rest)) {
            targets[first(rest)] |= board.enPassant();
        }
        targets[king] = KingMoves.of(board, king);
        return movers;
    }

    private void reach(Board board, long pieces, long checkMask) {
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            targets[first(rest) & 63] = Targets.reach(board, first(rest)) & checkMask;
        }
    }
}
