package dev.sissa.chess.perft.leaves;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;

import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.internal.MoveCounter;
import dev.sissa.chess.internal.MoveLister;
import dev.sissa.chess.internal.MoveSets;
import dev.sissa.chess.internal.Threats;

/**
 * Counts the replies to most of a board's moves without playing them, starting from the replies to a pass. A move that
 * does not {@linkplain KingWatch concern the other king} leaves that king's moves, and those of pinned pieces, as they
 * were. If it also keeps clear of every square that a pawn or slider could use, it leaves the whole count as it was.
 */
final class ReplyCounter extends MoveSets {
    private final KingWatch watch = new KingWatch();

    /** The moves that might concern the king, and have to be played. */
    private final MoveLister alarming = new MoveLister(new short[MoveLister.MAX_MOVES], 0);

    /** The other moves that leave or enter the footprint. */
    private final MoveLister meddling = new MoveLister(new short[MoveLister.MAX_MOVES], 0);

    private long footprint;

    // What their sliders attack, as they see the board.
    private long diagonalFootprint;
    private long straightFootprint;

    /** How many moves are not alarming. */
    private int calm;

    /** Returns the replies to the moves that need not be played. The others are left for {@link #unsettledMove}. */
    int count(Board board, Board passed) {
        watch.survey(board, passed);
        diagonalFootprint = Threats.ofSliders(passed.diagonalSliders & passed.us, 0, passed.occupied());
        straightFootprint = Threats.ofSliders(0, passed.straightSliders & passed.us, passed.occupied());
        footprint = Footprint.of(passed, diagonalFootprint | straightFootprint);
        alarming.clear();
        meddling.clear();
        calm = 0;
        generate(board);
        return calm == 0 ? 0 : repliesToCalmMoves(passed);
    }

    /** How many moves the last count left to be played. */
    int unsettled() {
        return alarming.size();
    }

    int unsettledMove(int index) {
        return alarming.get(index);
    }

    @Override
    protected void add(int from, long targets) {
        long calmTargets = targets & ~watch.alarmingTargets(from);
        calm += Long.bitCount(calmTargets);
        alarming.add(from, targets ^ calmTargets);
        meddling.add(from, calmTargets & (footprint | allIfContains(footprint, from)));
    }

    @Override
    protected void addPawns(int distance, long targets) {
        long calmTargets = targets & ~watch.alarmingPawnTargets(distance);
        calm += Long.bitCount(calmTargets);
        alarming.addPawns(distance, targets ^ calmTargets);
        meddling.addPawns(distance, calmTargets & (footprint | footprint << distance));
    }

    @Override
    protected void addPromotions(int from, long targets) {
        alarming.addPromotions(from, targets);
    }

    private int repliesToCalmMoves(Board passed) {
        int king = passed.ourKing();
        long pinned = Threats.checkersAndPinned(passed, king);
        long free = passed.us & ~pinned;
        long open = ~passed.us;
        long pawns = free & passed.pawns;
        int byPawns = MoveCounter.ofPawns(pawns, passed.occupied(), passed.them, ALL);
        int byKnights = MoveCounter.ofKnights(free & passed.knights, open);
        int byDiagonals = MoveCounter.ofDiagonals(free & passed.diagonalSliders, passed.occupied(), open);
        int byStraights = MoveCounter.ofStraights(free & passed.straightSliders, passed.occupied(), open);
        int replies = calm * MoveCounter.ofKingAndPinned(passed, king, pinned, ALL)
                + (calm - meddling.size()) * (byPawns + byKnights + byDiagonals + byStraights);
        for (int i = 0; i < meddling.size(); i++) {
            int move = MoveCode.flip(meddling.get(i));
            long to = bit(MoveCode.to(move));
            long path = bit(MoveCode.from(move)) | to;
            long occupied = (passed.occupied() & ~path) | to;
            replies += MoveCounter.ofPawns(pawns & ~to, occupied, passed.them ^ path, ALL);
            if ((to & passed.us) != 0) {
                replies += MoveCounter.ofPieces(passed, free & ~to, occupied, open | to);
            } else {
                replies += byKnights
                        + ((path & diagonalFootprint) == 0
                                ? byDiagonals
                                : MoveCounter.ofDiagonals(free & passed.diagonalSliders, occupied, open))
                        + ((path & straightFootprint) == 0
                                ? byStraights
                                : MoveCounter.ofStraights(free & passed.straightSliders, occupied, open));
            }
        }
        return replies;
    }
}
