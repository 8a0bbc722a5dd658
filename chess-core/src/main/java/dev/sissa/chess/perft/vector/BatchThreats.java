package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.FILE_H;
import static dev.sissa.chess.perft.vector.Lanes.LONGS;
import static dev.sissa.chess.perft.vector.Lanes.WIDTH;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;

/** The attacked squares, checks and pins of each board in a batch. */
final class BatchThreats {
    static final long FILES_AB = FILE_A | FILE_A << 1;
    static final long FILES_GH = FILE_H | FILE_H >>> 1;

    private static final Axis[] AXES = Axis.values();

    final long[] king = new long[Batch.CAPACITY];
    final long[] empty = new long[Batch.CAPACITY];
    final long[] attacked = new long[Batch.CAPACITY];

    /** The squares where a piece other than the king may land: those that are not ours and that answer any check. */
    final long[] allowed = new long[Batch.CAPACITY];

    /** For each axis, the squares seen by both our king and a slider of theirs: a pinned piece or a line of check. */
    final long[][] pinsAndChecks = new long[AXES.length][Batch.CAPACITY];

    /** Our pieces that are not pinned. */
    final long[] free = new long[Batch.CAPACITY];

    private final long[] checkers = new long[Batch.CAPACITY];

    private final Batch batch;

    BatchThreats(Batch batch) {
        this.batch = batch;
    }

    void find() {
        int size = batch.size;
        findKingsAndPawns(size);
        if (batch.hasKnights) {
            findKnights(size);
        }
        for (Axis axis : AXES) {
            if (batch.hasSliders(axis)) {
                findSliders(axis, size);
            } else {
                Arrays.fill(pinsAndChecks[axis.ordinal()], 0, size, 0);
            }
        }
        findAllowed(size);
    }

    private void findKingsAndPawns(int size) {
        for (int i = 0; i < size; i += WIDTH) {
            LongVector us = LongVector.fromArray(LONGS, batch.us, i);
            LongVector them = LongVector.fromArray(LONGS, batch.them, i);
            LongVector pawns = LongVector.fromArray(LONGS, batch.pawns, i);
            LongVector kings = pawns.or(LongVector.fromArray(LONGS, batch.knights, i))
                    .or(LongVector.fromArray(LONGS, batch.diagonalSliders, i))
                    .or(LongVector.fromArray(LONGS, batch.straightSliders, i))
                    .not();
            LongVector ourKing = kings.and(us);
            ourKing.intoArray(king, i);
            us.or(them).not().intoArray(empty, i);

            LongVector theirKing = kings.and(them);
            LongVector theirPawns = pawns.and(them);
            LongVector kingRow = theirKing
                    .and(~FILE_A)
                    .lanewise(LSHR, 1)
                    .or(theirKing.and(~FILE_H).lanewise(LSHL, 1))
                    .or(theirKing);
            kingRow.or(kingRow.lanewise(LSHL, 8))
                    .or(kingRow.lanewise(LSHR, 8))
                    .or(theirPawns.and(~FILE_A).lanewise(LSHR, 9))
                    .or(theirPawns.and(~FILE_H).lanewise(LSHR, 7))
                    .intoArray(attacked, i);
            ourKing.and(~FILE_A)
                    .lanewise(LSHL, 7)
                    .or(ourKing.and(~FILE_H).lanewise(LSHL, 9))
                    .and(theirPawns)
                    .intoArray(checkers, i);
        }
    }

    private void findKnights(int size) {
        for (int i = 0; i < size; i += WIDTH) {
            LongVector knights =
                    LongVector.fromArray(LONGS, batch.knights, i).and(LongVector.fromArray(LONGS, batch.them, i));
            LongVector oneAside = knights.and(~FILE_A)
                    .lanewise(LSHR, 1)
                    .or(knights.and(~FILE_H).lanewise(LSHL, 1));
            LongVector twoAside = knights.and(~FILES_AB)
                    .lanewise(LSHR, 2)
                    .or(knights.and(~FILES_GH).lanewise(LSHL, 2));
            oneAside.lanewise(LSHL, 16)
                    .or(oneAside.lanewise(LSHR, 16))
                    .or(twoAside.lanewise(LSHL, 8))
                    .or(twoAside.lanewise(LSHR, 8))
                    .or(LongVector.fromArray(LONGS, attacked, i))
                    .intoArray(attacked, i);

            LongVector ourKing = LongVector.fromArray(LONGS, king, i);
            oneAside = ourKing.and(~FILE_A)
                    .lanewise(LSHR, 1)
                    .or(ourKing.and(~FILE_H).lanewise(LSHL, 1));
            twoAside = ourKing.and(~FILES_AB)
                    .lanewise(LSHR, 2)
                    .or(ourKing.and(~FILES_GH).lanewise(LSHL, 2));
            oneAside.lanewise(LSHL, 16)
                    .or(oneAside.lanewise(LSHR, 16))
                    .or(twoAside.lanewise(LSHL, 8))
                    .or(twoAside.lanewise(LSHR, 8))
                    .and(knights)
                    .or(LongVector.fromArray(LONGS, checkers, i))
                    .intoArray(checkers, i);
        }
    }

    /** Finds what their sliders and our king see along an axis, with Kogge-Stone fills of one, two and four steps. */
    private void findSliders(Axis axis, int size) {
        long[] sliders = batch.sliders(axis);
        long[] linesOnAxis = pinsAndChecks[axis.ordinal()];
        LongVector one = LongVector.broadcast(LONGS, axis.step);
        LongVector two = LongVector.broadcast(LONGS, 2 * axis.step);
        LongVector four = LongVector.broadcast(LONGS, 4 * axis.step);
        LongVector forwardLandings = LongVector.broadcast(LONGS, axis.forwardLandings);
        LongVector backwardLandings = LongVector.broadcast(LONGS, axis.backwardLandings);
        for (int i = 0; i < size; i += WIDTH) {
            LongVector theirs = LongVector.fromArray(LONGS, sliders, i).and(LongVector.fromArray(LONGS, batch.them, i));
            LongVector ourKing = LongVector.fromArray(LONGS, king, i);
            // Their sliders see through the king, or it could retreat along the line of a check.
            LongVector open = LongVector.fromArray(LONGS, empty, i).or(ourKing);

            LongVector byOne = open.and(forwardLandings);
            LongVector byTwo = byOne.lanewise(LSHL, one).and(byOne);
            LongVector byFour = byTwo.lanewise(LSHL, two).and(byTwo);
            LongVector theirForward = theirs.lanewise(LSHL, one).and(byOne).or(theirs);
            theirForward = theirForward.lanewise(LSHL, two).and(byTwo).or(theirForward);
            theirForward = theirForward.lanewise(LSHL, four).and(byFour).or(theirForward);
            theirForward = theirForward.lanewise(LSHL, one).and(forwardLandings);
            LongVector kingForward = ourKing.lanewise(LSHL, one).and(byOne).or(ourKing);
            kingForward = kingForward.lanewise(LSHL, two).and(byTwo).or(kingForward);
            kingForward = kingForward.lanewise(LSHL, four).and(byFour).or(kingForward);
            kingForward = kingForward.lanewise(LSHL, one).and(forwardLandings);

            byOne = open.and(backwardLandings);
            byTwo = byOne.lanewise(LSHR, one).and(byOne);
            byFour = byTwo.lanewise(LSHR, two).and(byTwo);
            LongVector theirBackward = theirs.lanewise(LSHR, one).and(byOne).or(theirs);
            theirBackward = theirBackward.lanewise(LSHR, two).and(byTwo).or(theirBackward);
            theirBackward = theirBackward.lanewise(LSHR, four).and(byFour).or(theirBackward);
            theirBackward = theirBackward.lanewise(LSHR, one).and(backwardLandings);
            LongVector kingBackward = ourKing.lanewise(LSHR, one).and(byOne).or(ourKing);
            kingBackward = kingBackward.lanewise(LSHR, two).and(byTwo).or(kingBackward);
            kingBackward = kingBackward.lanewise(LSHR, four).and(byFour).or(kingBackward);
            kingBackward = kingBackward.lanewise(LSHR, one).and(backwardLandings);

            theirForward
                    .or(theirBackward)
                    .or(LongVector.fromArray(LONGS, attacked, i))
                    .intoArray(attacked, i);
            theirForward.and(kingBackward).or(theirBackward.and(kingForward)).intoArray(linesOnAxis, i);
            kingForward
                    .or(kingBackward)
                    .and(theirs)
                    .or(LongVector.fromArray(LONGS, checkers, i))
                    .intoArray(checkers, i);
        }
    }

    private void findAllowed(int size) {
        for (int i = 0; i < size; i += WIDTH) {
            LongVector us = LongVector.fromArray(LONGS, batch.us, i);
            LongVector anyLine = LongVector.fromArray(LONGS, pinsAndChecks[0], i)
                    .or(LongVector.fromArray(LONGS, pinsAndChecks[1], i))
                    .or(LongVector.fromArray(LONGS, pinsAndChecks[2], i))
                    .or(LongVector.fromArray(LONGS, pinsAndChecks[3], i));
            us.and(anyLine.not()).intoArray(free, i);

            LongVector checking = LongVector.fromArray(LONGS, checkers, i);
            anyLine.and(LongVector.fromArray(LONGS, empty, i))
                    .or(checking)
                    .blend(us.not(), checking.compare(EQ, 0))
                    .blend(0, checking.and(checking.sub(1)).compare(NE, 0))
                    .intoArray(allowed, i);
        }
    }
}
