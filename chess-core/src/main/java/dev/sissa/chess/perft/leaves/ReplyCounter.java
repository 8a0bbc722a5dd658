package dev.sissa.chess.perft.leaves;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.up;

import dev.sissa.chess.internal.Attacks;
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
public final class ReplyCounter extends MoveSets {
    private final KingWatch watch = new KingWatch();

    /** The moves that might concern the king, and have to be played. */
    private final MoveLister alarming = new MoveLister(new short[MoveLister.MAX_MOVES], 0);

    /** The other moves that leave or enter the footprint. */
    private final MoveLister meddling = new MoveLister(new short[MoveLister.MAX_MOVES], 0);

    /** The squares where a piece, coming or going, changes how many replies there are. */
    private long footprint;

    /** How many moves are not alarming. */
    private int calm;

    /** Returns the replies to the moves that need not be played. The others are left for {@link #unsettledMove}. */
    public int count(Board board, Board passed) {
        watch.survey(board, passed);
        long pieceFootprint = passed.us
                | Threats.ofSliders(
                        passed.diagonalSliders & passed.us, passed.straightSliders & passed.us, passed.occupied());
        footprint = flip(pieceFootprint | pawnFootprint(passed));
        alarming.clear();
        meddling.clear();
        calm = 0;
        generate(board);
        return calm == 0 ? 0 : repliesToCalmMoves(passed, pieceFootprint);
    }

    /** How many moves the last count left to be played. */
    public int unsettled() {
        return alarming.size();
    }

    public int unsettledMove(int index) {
        return alarming.get(index);
    }

    private static long pawnFootprint(Board passed) {
        long pawns = passed.pawns & passed.us;
        return Attacks.ofOurPawns(pawns) | up(pawns | up(pawns & RANK_2));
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

    private int repliesToCalmMoves(Board passed, long pieceFootprint) {
        int king = passed.ourKing();
        long pinned = Threats.checkersAndPinned(passed, king);
        long free = passed.us & ~pinned;
        int byPawns = MoveCounter.ofPawns(free & passed.pawns, passed.occupied(), passed.them, ALL);
        int byPieces = MoveCounter.ofPieces(passed, free, passed.occupied(), ~passed.us);
        int replies = calm * MoveCounter.ofKingAndPinned(passed, king, pinned, ALL)
                + (calm - meddling.size()) * (byPawns + byPieces);
        for (int i = 0; i < meddling.size(); i++) {
            int move = MoveCode.flip(meddling.get(i));
            long from = bit(MoveCode.from(move));
            long to = bit(MoveCode.to(move));
            long occupied = (passed.occupied() ^ from) | to;
            replies += MoveCounter.ofPawns(free & passed.pawns & ~to, occupied, passed.them ^ from ^ to, ALL);
            replies += ((from | to) & pieceFootprint) == 0
                    ? byPieces
                    : MoveCounter.ofPieces(passed, free & ~to, occupied, ~passed.us | to);
        }
        return replies;
    }
}
