package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.allIfAny;
import static dev.sissa.chess.internal.Bitboards.allIfContains;
import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.contains;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

/**
 * Some of our moves, kept as bitboards so that they can be counted by where they start or end. Other classes only read
 * its fields, and only after {@link #finish}.
 */
final class MoveTable {
    int size;

    // The squares where a move starts, where one ends, and where several end.
    long movers;
    long targets;
    long sharedTargets;

    // The to-squares of each kind of piece, among which a queen is a slider of both kinds. They gain about 3%.
    long knightTargets;
    long diagonalTargets;
    long straightTargets;

    // The to-squares of the pawns.
    long doubleSteps;
    private long steps;
    private long leftCaptures;
    private long rightCaptures;

    // The movers that are not pawns, and the to-squares of each. The other entries are left over from earlier boards.
    private long pieces;
    private final long[] byOrigin = new long[64];

    // How many moves end on each square, with one bitboard for each binary digit.
    private long ones;
    private long twos;
    private long fours;

    /** Forgets every move, and takes the pawn moves to these squares. */
    void startWithPawns(long steps, long doubleSteps, long leftCaptures, long rightCaptures) {
        this.steps = steps;
        this.doubleSteps = doubleSteps;
        this.leftCaptures = leftCaptures;
        this.rightCaptures = rightCaptures;
        pieces = 0;
        ones = steps | doubleSteps | (leftCaptures ^ rightCaptures);
        twos = leftCaptures & rightCaptures;
        fours = 0;
    }

    /** Takes the moves of a piece that is not a pawn. None may end on one of the {@link #fullSquares}. */
    void add(int from, long squares) {
        byOrigin[from & 63] = squares;
        pieces |= bit(from);
        fours |= twos & ones & squares;
        twos ^= ones & squares;
        ones ^= squares;
    }

    /** Sums up the moves once all have been added, given where those of each kind of piece end. */
    void finish(long knightTargets, long diagonalTargets, long straightTargets) {
        this.knightTargets = knightTargets;
        this.diagonalTargets = diagonalTargets;
        this.straightTargets = straightTargets;
        sharedTargets = twos | fours;
        targets = ones | sharedTargets;
        movers = pieces | pawnsMovingTo(ALL);
        size = countTo(ALL);
    }

    /** The squares where seven moves end, which is as many as the table can count. */
    long fullSquares() {
        return ones & twos & fours;
    }

    /** Counts the moves that end on one of the squares. */
    int countTo(long squares) {
        return bitCount(ones & squares) + 2 * bitCount(twos & squares) + 4 * bitCount(fours & squares);
    }

    /** The squares where a move from this one ends. */
    long targets(int from) {
        if (contains(pieces, from)) {
            return byOrigin[from & 63];
        }
        return (steps & bit(from) << 8)
                | (doubleSteps & bit(from) << 16)
                | (leftCaptures & bit(from) << 7)
                | (rightCaptures & bit(from) << 9);
    }

    /** As {@link #targets(int)}, for one of the movers that is not a pawn. */
    long targetsOfPiece(int from) {
        return byOrigin[from & 63];
    }

    /** The squares where a move ends that does not start on this square, which holds no pawn. */
    long targetsOfOthers(int from) {
        return sharedTargets | (targets & ~(allIfContains(pieces, from) & targetsOfPiece(from)));
    }

    /** Counts the pawn moves from some squares to others. */
    int countOfPawns(long from, long to) {
        return bitCount(((steps & from << 8) | (doubleSteps & from << 16) | (leftCaptures & from << 7)) & to)
                + bitCount(rightCaptures & from << 9 & to);
    }

    /** Counts the moves to some squares of some of the movers, none of which is a pawn. */
    int countOfPieces(long from, long to) {
        int count = 0;
        for (long rest = from; rest != 0; rest = withoutFirst(rest)) {
            count += bitCount(targetsOfPiece(first(rest)) & to);
        }
        return count;
    }

    /** Counts the moves of one kind of piece to some of the to-squares of that kind. */
    int countOfKind(long kind, long to) {
        return (to & sharedTargets) == 0 ? bitCount(to) : countOfPieces(kind & pieces, to);
    }

    /** The squares where a move to one of these starts. */
    long moversTo(long squares) {
        long origins = pawnsMovingTo(squares);
        for (long rest = pieces; rest != 0; rest = withoutFirst(rest)) {
            origins |= Long.lowestOneBit(rest) & allIfAny(targetsOfPiece(first(rest)) & squares);
        }
        return origins;
    }

    private long pawnsMovingTo(long to) {
        return (steps & to) >>> 8 | (doubleSteps & to) >>> 16 | (leftCaptures & to) >>> 7 | (rightCaptures & to) >>> 9;
    }
}
