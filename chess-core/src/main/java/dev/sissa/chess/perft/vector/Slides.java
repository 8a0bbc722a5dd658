package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.perft.vector.Lanes.LONGS;
import static dev.sissa.chess.perft.vector.Lanes.WIDTH;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.LongVector;

/** What some pieces attack along one axis, each way, found without tables by Kogge-Stone fills. */
final class Slides {
    final long[] forward = new long[Batch.CAPACITY];
    final long[] backward = new long[Batch.CAPACITY];

    /** Slides the pieces that are in both sets over the open squares, by one, two and then four steps at a time. */
    void fill(Axis axis, long[] pieces, long[] filter, long[] open, int size) {
        LongVector one = LongVector.broadcast(LONGS, axis.step);
        LongVector two = LongVector.broadcast(LONGS, 2 * axis.step);
        LongVector four = LongVector.broadcast(LONGS, 4 * axis.step);
        LongVector forwardLandings = LongVector.broadcast(LONGS, axis.forwardLandings);
        LongVector backwardLandings = LongVector.broadcast(LONGS, axis.backwardLandings);
        for (int i = 0; i < size; i += WIDTH) {
            LongVector start = LongVector.fromArray(LONGS, pieces, i).and(LongVector.fromArray(LONGS, filter, i));
            LongVector passable = LongVector.fromArray(LONGS, open, i);

            LongVector path = passable.and(forwardLandings);
            LongVector reached = start.lanewise(LSHL, one).and(path).or(start);
            path = path.lanewise(LSHL, one).and(path);
            reached = reached.lanewise(LSHL, two).and(path).or(reached);
            path = path.lanewise(LSHL, two).and(path);
            reached = reached.lanewise(LSHL, four).and(path).or(reached);
            reached.lanewise(LSHL, one).and(forwardLandings).intoArray(forward, i);

            path = passable.and(backwardLandings);
            reached = start.lanewise(LSHR, one).and(path).or(start);
            path = path.lanewise(LSHR, one).and(path);
            reached = reached.lanewise(LSHR, two).and(path).or(reached);
            path = path.lanewise(LSHR, two).and(path);
            reached = reached.lanewise(LSHR, four).and(path).or(reached);
            reached.lanewise(LSHR, one).and(backwardLandings).intoArray(backward, i);
        }
    }
}
