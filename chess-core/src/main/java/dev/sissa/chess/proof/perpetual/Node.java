package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.internal.Board;

/**
 * A position of the {@link CheckGraph}. Its <em>proof number</em> estimates the work of showing that the checks can go
 * on for ever, and its <em>disproof number</em> that of showing that they must end.
 */
final class Node {
    static final int INFINITE = 1 << 24;
    static final int NOT_ASSUMED = Integer.MAX_VALUE;

    final Board board;
    final boolean attackerToMove;

    /** The check that keeps the perpetual going, once the position is proved. */
    int check;

    /** The index of the earliest assumed position on which the proof of this one depends. */
    int lowLink = NOT_ASSUMED;

    private int proof;
    private int disproof;

    /** The numbers start from mobility: the more moves a side has, the harder it is to show that it fails. */
    Node(Board board, boolean attackerToMove, int moves) {
        this.board = board;
        this.attackerToMove = attackerToMove;
        setWork(moves == 0 ? INFINITE : 1, moves);
    }

    /** Sets the work of showing that the side to move succeeds, and of showing that it fails. */
    void setWork(int toSucceed, int toFail) {
        proof = attackerToMove ? toSucceed : toFail;
        disproof = attackerToMove ? toFail : toSucceed;
    }

    int workToSucceed() {
        return attackerToMove ? proof() : disproof();
    }

    int workToFail() {
        return attackerToMove ? disproof() : proof();
    }

    private int proof() {
        return lowLink == NOT_ASSUMED ? proof : 0;
    }

    private int disproof() {
        return lowLink == NOT_ASSUMED ? disproof : INFINITE;
    }

    /**
     * Ends the assumption. A reopened node gets a proof number of 1, because its proof is likely to be found again.
     */
    void settle(boolean proved) {
        lowLink = NOT_ASSUMED;
        proof = proved ? 0 : 1;
        disproof = proved ? INFINITE : disproof;
    }

    void refute() {
        proof = INFINITE;
        disproof = 0;
    }

    boolean isProved() {
        return proof == 0;
    }

    boolean isDecided() {
        return proof == 0 || disproof == 0;
    }
}
