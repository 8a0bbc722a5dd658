package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/** Some of our moves, kept as bitboards so that they can be counted by where they start or end. */
final class MoveTable {
    /** The to-squares of each of the {@link #pieces}. The other entries are left over from earlier boards. */
    private final long[] targets = new long[64];

    // The from-squares of the pawns, and of the other pieces.
    private long pawns;
    private long pieces;

    // The to-squares of the pawns.
    private long steps;
    private long doubleSteps;
    private long leftCaptures;
    private long rightCaptures;

    // How many moves end on each square, with one bitboard for each binary digit.
    private long ones;
    private long twos;
    private long fours;

    private int size;

    /** Forgets every move, and takes the pawn moves to these squares. */
    void startWithPawns(long steps, long doubleSteps, long leftCaptures, long rightCaptures) {
        this.steps = steps;
        this.doubleSteps = doubleSteps;
        this.leftCaptures = leftCaptures;
        this.rightCaptures = rightCaptures;
        pawns = pawnsMovingTo(ALL);
        pieces = 0;
        ones = steps | doubleSteps | (leftCaptures ^ rightCaptures);
        twos = leftCaptures & rightCaptures;
        fours = 0;
        size = countTo(ALL);
    }

    /** Takes the moves of a piece that is not a pawn. None may end on one of the {@link #fullSquares}. */
    void add(int from, long squares) {
        targets[from & 63] = squares;
        pieces |= bit(from);
        fours |= twos & ones & squares;
        twos ^= ones & squares;
        ones ^= squares;
        size += bitCount(squares);
    }

    /** The squares where seven moves end, which is as many as the table can count. */
    long fullSquares() {
        return ones & twos & fours;
    }

    /** The squares where a double step ends. */
    long doubleSteps() {
        return doubleSteps;
    }

    int size() {
        return size;
    }

    /** Counts the moves that end on one of the squares. */
    int countTo(long squares) {
        return bitCount(ones & squares) + 2 * bitCount(twos & squares) + 4 * bitCount(fours & squares);
    }

    /** The squares where a move ends. */
    long targets() {
        return ones | twos | fours;
    }

    /** The squares where a move from this one ends. */
    long targets(int from) {
        if (contains(pieces, from)) {
            return targets[from & 63];
        }
        return (steps & bit(from) << 8)
                | (doubleSteps & bit(from) << 16)
                | (leftCaptures & bit(from) << 7)
                | (rightCaptures & bit(from) << 9);
    }

    /** The squares where a move may start. */
    long movers() {
        return pawns | pieces;
    }

    /** As {@link #targets(int)}, for one of the movers that is not a pawn. */
    long targetsOfPiece(int from) {
        return targets[from & 63];
    }

    /** The squares where a move ends that does not start on this square, which holds no pawn. */
    long targetsOfOthers(int from) {
        return twos | fours | (ones & ~(allIfContains(pieces, from) & targetsOfPiece(from)));
    }

    /** Counts the pawn moves from some squares to others. */
    int countOfPawns(long from, long to) {
        return bitCount(((steps & from << 8) | (doubleSteps & from << 16) | (leftCaptures & from << 7)) & to)
                + bitCount(rightCaptures & from << 9 & to);
    }

    /** Counts the moves to some squares of some of the movers, none of which is a pawn. */
    int countOfPieces(long movers, long to) {
        int count = 0;
        for (long rest = movers; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(targetsOfPiece(first(rest)) & to);
        }
        return count;
    }

    /** The squares where a move to one of these starts. */
    long moversTo(long squares) {
        long movers = pawnsMovingTo(squares);
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            long selected = targetsOfPiece(first(rest)) & squares;
            long allIfAny = (selected | -selected) >> 63; // A branch here would often be mispredicted.
            movers |= Long.lowestOneBit(rest) & allIfAny;
        }
        return movers;
    }

    private long pawnsMovingTo(long to) {
        return (steps & to) >>> 8 | (doubleSteps & to) >>> 16 | (leftCaptures & to) >>> 7 | (rightCaptures & to) >>> 9;
    }
}
