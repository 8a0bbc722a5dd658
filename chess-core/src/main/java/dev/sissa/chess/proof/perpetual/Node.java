package dev.sissa.chess.proof.perpetual;

import dev.sissa.chess.internal.Board;

/**
 * A position in the game of checks, with two guesses at the work that it needs. The <em>proof number</em> is that of
 * showing that the checks go on, and the <em>disproof number</em> that of showing that they end.
 */
final class Node {
    static final int INFINITE = 1 << 24;
    static final int NOT_ASSUMED = Integer.MAX_VALUE;

    final Board board;
    final boolean attackerToMove;

    /** The check by which the attacker holds. */
    int check;

    /** The place, among the presumed positions, of the earliest one that this one rests on. */
    int lowLink = NOT_ASSUMED;

    private int proof;
    private int disproof;

    /** Before any search, every further move makes it harder to defeat the side that has it. */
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

    /** Ends the presumption. What was shown once is easy to show again, so it is tried first. */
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
