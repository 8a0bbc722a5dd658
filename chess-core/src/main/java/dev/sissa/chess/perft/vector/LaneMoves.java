package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Bitboards;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.MoveSets;
import dev.sissa.chess.internal.Threats;
import dev.sissa.chess.perft.leaves.Footprint;
import dev.sissa.chess.perft.leaves.KingWatch;

/**
 * Sorts a board's moves for the lanes. Counting in a lane costs less than counting even part of a board again, so only a
 * move that leaves the replies exactly as they are after a pass is not played.
 */
final class LaneMoves extends MoveSets {

    /** The moves that lanes can play: one piece moves, and captures only where it lands. */
    final long[] plain = new long[MoveLister.MAX_MOVES + Lanes.WIDTH];

    final MoveLister special = new MoveLister(new short[MoveLister.MAX_MOVES], 0);

    int plainCount;

    /** How many moves have the same replies as a pass. */
    int idle;

    private final KingWatch watch = new KingWatch();
    private long footprint;
    private long specialMovers;

    /** Where a double step could be captured en passant. */
    private long specialTargets;

    void sort(Board board, Board passed) {
        watch.survey(board, passed);
        footprint = Footprint.of(
                passed,
                Threats.ofSliders(
                        passed.diagonalSliders & passed.us, passed.straightSliders & passed.us, passed.occupied()));
        specialTargets = Bitboards.beside(board.pawns & board.them);
        // A pawn comes on its own only if it is pinned or captures en passant.
        specialMovers = board.pawns | (board.ourCastlingRooks() == 0 ? 0 : board.kings());
        special.clear();
        plainCount = 0;
        idle = 0;
        generate(board);
    }

    @Override
    protected void add(int from, long targets) {
        long played = targets & (watch.alarmingTargets(from) | footprint | allIfContains(footprint, from));
        idle += bitCount(targets ^ played);
        if (contains(specialMovers, from)) {
            special.add(from, played);
            return;
        }
        int next = plainCount;
        for (long rest = played; rest != 0; rest = withoutFirst(rest)) {
            plain[next++] = MoveCode.of(from, first(rest));
        }
        plainCount = next;
    }

    @Override
    protected void addPawns(int distance, long targets) {
        long played = targets & (watch.alarmingPawnTargets(distance) | footprint | footprint << distance);
        idle += bitCount(targets ^ played);
        if (distance == KingWatch.DOUBLE_STEP) {
            special.addPawns(distance, played & specialTargets);
            played &= ~specialTargets;
        }
        int next = plainCount;
        for (long rest = played; rest != 0; rest = withoutFirst(rest)) {
            plain[next++] = MoveCode.of(first(rest) - distance, first(rest));
        }
        plainCount = next;
    }

    @Override
    protected void addPromotions(int from, long targets) {
        special.addPromotions(from, targets);
    }
}
