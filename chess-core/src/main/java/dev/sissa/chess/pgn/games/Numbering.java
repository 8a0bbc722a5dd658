package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;

/**
 * What the next move number of a line should be, given the numbers and moves so far. A ply is counted as twice the move
 * number, and one more for Black's move.
 */
final class Numbering {
    private long nextPly;
    private boolean begun;
    private boolean hasNamedWrongSide;

    /** By how many moves earlier numbers were too low. A later number may jump forward that far without any move being missing. */
    private long arrears;

    Numbering(Position start) {
        this(2L * start.moveNumber() + (start.sideToMove() == Color.BLACK ? 1 : 0));
    }

    private Numbering(long nextPly) {
        this.nextPly = nextPly;
    }

    /** The numbering of a variation on the last move. */
    Numbering ofVariation() {
        return new Numbering(nextPly - 1);
    }

    void countMove() {
        nextPly++;
    }

    /** Whether the line has had a number. Its first may be any. */
    boolean hasBegun() {
        return begun;
    }

    boolean isBlacksTurn() {
        return (nextPly & 1) != 0;
    }

    long nextPly() {
        return nextPly;
    }

    /** Takes a number if it is the expected one, as nearly all are. */
    boolean tryExpected(int ply) {
        begun |= ply == nextPly;
        return ply == nextPly;
    }

    /** Whether a number is the first to name the wrong side. After one such slip, every later number is wrong too. */
    boolean isFirstForWrongSide(int ply) {
        boolean first = ((ply ^ nextPly) & 1) != 0 && !hasNamedWrongSide;
        hasNamedWrongSide |= first;
        return first;
    }

    /** By how many moves a number is greater than the expected one. */
    long jumpTo(int ply) {
        return begun ? (ply >> 1) - (nextPly >> 1) : 0;
    }

    /** Whether a number is further on than any number so far can explain. */
    boolean skipsMoves(int ply) {
        return jumpTo(ply) > arrears;
    }

    /** Goes on counting from a number. */
    void follow(int ply) {
        arrears = Math.max(0, arrears - jumpTo(ply));
        nextPly = (ply & ~1) | (nextPly & 1);
        begun = true;
    }
}
