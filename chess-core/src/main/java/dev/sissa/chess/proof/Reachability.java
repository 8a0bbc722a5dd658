package dev.sissa.chess.proof;

import dev.sissa.chess.internal.Board;

/**
 * Every square that each piece might ever reach, as a fixed point. When no rule of {@link SideRanges} adds anything, no move
 * can be the first to leave the ranges or to capture a fixed piece, so no series of moves does, except by a last move
 * that stalemates ({@link KingOnlyDefence}). Otherwise turns and pins are ignored and pawns have their modern moves, which can only
 * make the ranges too wide.
 */
record Reachability(SideRanges us, SideRanges them) {
    /** The board must have no en passant square. */
    static Reachability of(Board board) {
        SideRanges us = new SideRanges(board, board.us);
        SideRanges them = new SideRanges(board, board.them);
        boolean growing = true;
        while (growing) {
            growing = us.grow(them);
            growing |= them.grow(us);
        }
        return new Reachability(us, them);
    }

    /** The squares that stay occupied for ever. */
    long walls() {
        return us.fixed | them.fixed;
    }
}
