package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.FILE_H;
import static dev.sissa.chess.internal.Bitboards.RANK_3;
import static dev.sissa.chess.internal.Bitboards.RANK_8;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static dev.sissa.chess.perft.vector.BatchThreats.FILES_AB;
import static dev.sissa.chess.perft.vector.BatchThreats.FILES_GH;
import static dev.sissa.chess.perft.vector.Lanes.BIT_COUNT;
import static dev.sissa.chess.perft.vector.Lanes.LONGS;
import static dev.sissa.chess.perft.vector.Lanes.WIDTH;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.sissa.chess.internal.Castling;
import jdk.incubator.vector.LongVector;

/**
 * Sums the legal moves of a batch, except captures en passant. Two pieces that move in the same direction never reach
 * the same square, so one population count for each direction covers all the pieces.
 */
final class BatchCounter {
    private static final Axis[] AXES = Axis.values();

    private final Batch batch;
    private final BatchThreats threats;

    BatchCounter(Batch batch, BatchThreats threats) {
        this.batch = batch;
        this.threats = threats;
    }

    long count() {
        int size = batch.size;
        long moves = countKings(size)
                + countCastlings(size)
                + countPawns(size)
                + (batch.hasKnights ? countKnights(size) : 0);
        for (Axis axis : AXES) {
            if (batch.hasSliders(axis)) {
                moves += countSlides(axis, size);
            }
        }
        return moves;
    }

    /** Counts the moves of our sliders in both directions along an axis, with Kogge-Stone fills. */
    private long countSlides(Axis axis, int size) {
        long[] sliders = batch.sliders(axis);
        long[] linesOnAxis = threats.pinsAndChecks[axis.ordinal()];
        LongVector one = LongVector.broadcast(LONGS, axis.step);
        LongVector two = LongVector.broadcast(LONGS, 2 * axis.step);
        LongVector four = LongVector.broadcast(LONGS, 4 * axis.step);
        LongVector forwardLandings = LongVector.broadcast(LONGS, axis.forwardLandings);
        LongVector backwardLandings = LongVector.broadcast(LONGS, axis.backwardLandings);
        LongVector sum = LongVector.zero(LONGS);
        for (int i = 0; i < size; i += WIDTH) {
            // A pinned piece may still move along the axis of its pin.
            LongVector movable = LongVector.fromArray(LONGS, linesOnAxis, i)
                    .and(LongVector.fromArray(LONGS, batch.us, i))
                    .or(LongVector.fromArray(LONGS, threats.free, i))
                    .and(LongVector.fromArray(LONGS, sliders, i));
            LongVector empty = LongVector.fromArray(LONGS, threats.empty, i);
            LongVector allowed = LongVector.fromArray(LONGS, threats.allowed, i);

            LongVector path = empty.and(forwardLandings);
            LongVector reached = movable.lanewise(LSHL, one).and(path).or(movable);
            path = path.lanewise(LSHL, one).and(path);
            reached = reached.lanewise(LSHL, two).and(path).or(reached);
            path = path.lanewise(LSHL, two).and(path);
            reached = reached.lanewise(LSHL, four).and(path).or(reached);
            sum = sum.add(reached.lanewise(LSHL, one)
                    .and(forwardLandings)
                    .and(allowed)
                    .lanewise(BIT_COUNT));

            path = empty.and(backwardLandings);
            reached = movable.lanewise(LSHR, one).and(path).or(movable);
            path = path.lanewise(LSHR, one).and(path);
            reached = reached.lanewise(LSHR, two).and(path).or(reached);
            path = path.lanewise(LSHR, two).and(path);
            reached = reached.lanewise(LSHR, four).and(path).or(reached);
            sum = sum.add(reached.lanewise(LSHR, one)
                    .and(backwardLandings)
                    .and(allowed)
                    .lanewise(BIT_COUNT));
        }
        return sum.reduceLanes(ADD);
    }

    private long countKings(int size) {
        LongVector sum = LongVector.zero(LONGS);
        for (int i = 0; i < size; i += WIDTH) {
            LongVector king = LongVector.fromArray(LONGS, threats.king, i);
            LongVector barred =
                    LongVector.fromArray(LONGS, batch.us, i).or(LongVector.fromArray(LONGS, threats.attacked, i));
            LongVector row = king.and(~FILE_A)
                    .lanewise(LSHR, 1)
                    .or(king.and(~FILE_H).lanewise(LSHL, 1))
                    .or(king);
            sum = sum.add(row.or(row.lanewise(LSHL, 8))
                    .or(row.lanewise(LSHR, 8))
                    .and(barred.not())
                    .lanewise(BIT_COUNT));
        }
        return sum.reduceLanes(ADD);
    }

    /** The squares of a castling differ from board to board, so this takes one board at a time. */
    private int countCastlings(int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            for (long rest = batch.castlingRooks[i]; rest != 0; rest = withoutFirst(rest)) {
                int king = first(threats.king[i]);
                int rook = first(rest);
                long obstacles = (Castling.clearance(king, rook) & ~threats.empty[i])
                        | (Castling.behind(rook) & batch.straightSliders[i] & batch.them[i])
                        | ((Castling.kingPath(king, rook) | bit(king)) & threats.attacked[i]);
                count += obstacles == 0 ? 1 : 0;
            }
        }
        return count;
    }

    private long countKnights(int size) {
        LongVector sum = LongVector.zero(LONGS);
        for (int i = 0; i < size; i += WIDTH) {
            LongVector allowed = LongVector.fromArray(LONGS, threats.allowed, i);
            LongVector knights =
                    LongVector.fromArray(LONGS, batch.knights, i).and(LongVector.fromArray(LONGS, threats.free, i));
            LongVector left = knights.and(~FILE_A);
            LongVector right = knights.and(~FILE_H);
            LongVector farLeft = knights.and(~FILES_AB);
            LongVector farRight = knights.and(~FILES_GH);
            sum = sum.add(left.lanewise(LSHL, 15).and(allowed).lanewise(BIT_COUNT))
                    .add(left.lanewise(LSHR, 17).and(allowed).lanewise(BIT_COUNT))
                    .add(right.lanewise(LSHL, 17).and(allowed).lanewise(BIT_COUNT))
                    .add(right.lanewise(LSHR, 15).and(allowed).lanewise(BIT_COUNT))
                    .add(farLeft.lanewise(LSHL, 6).and(allowed).lanewise(BIT_COUNT))
                    .add(farLeft.lanewise(LSHR, 10).and(allowed).lanewise(BIT_COUNT))
                    .add(farRight.lanewise(LSHL, 10).and(allowed).lanewise(BIT_COUNT))
                    .add(farRight.lanewise(LSHR, 6).and(allowed).lanewise(BIT_COUNT));
        }
        return sum.reduceLanes(ADD);
    }

    private long countPawns(int size) {
        long[] onFile = threats.pinsAndChecks[Axis.FILE.ordinal()];
        long[] onDiagonal = threats.pinsAndChecks[Axis.DIAGONAL.ordinal()];
        long[] onAntiDiagonal = threats.pinsAndChecks[Axis.ANTI_DIAGONAL.ordinal()];
        LongVector sum = LongVector.zero(LONGS);
        for (int i = 0; i < size; i += WIDTH) {
            LongVector pawns =
                    LongVector.fromArray(LONGS, batch.pawns, i).and(LongVector.fromArray(LONGS, batch.us, i));
            LongVector free = LongVector.fromArray(LONGS, threats.free, i);
            LongVector empty = LongVector.fromArray(LONGS, threats.empty, i);
            LongVector allowed = LongVector.fromArray(LONGS, threats.allowed, i);
            LongVector victims = allowed.and(empty.not());

            LongVector steps = LongVector.fromArray(LONGS, onFile, i)
                    .or(free)
                    .and(pawns)
                    .lanewise(LSHL, 8)
                    .and(empty);
            steps = steps.and(RANK_3).lanewise(LSHL, 8).and(empty).or(steps).and(allowed);
            LongVector left = LongVector.fromArray(LONGS, onAntiDiagonal, i)
                    .or(free)
                    .and(pawns)
                    .and(~FILE_A)
                    .lanewise(LSHL, 7)
                    .and(victims);
            LongVector right = LongVector.fromArray(LONGS, onDiagonal, i)
                    .or(free)
                    .and(pawns)
                    .and(~FILE_H)
                    .lanewise(LSHL, 9)
                    .and(victims);

            // Steps land on empty squares and captures do not, so the two can share a set.
            left = left.or(steps);
            LongVector promotions =
                    left.and(RANK_8).or(right.lanewise(LSHR, 56)).lanewise(BIT_COUNT);
            sum = sum.add(left.lanewise(BIT_COUNT))
                    .add(right.lanewise(BIT_COUNT))
                    .add(promotions.add(promotions).add(promotions));
        }
        return sum.reduceLanes(ADD);
    }
}
