package dev.sissa.chess.proof;

import dev.sissa.chess.internal.Board;

/**
 * An over-approximation of the squares that each piece can ever reach. The rules of {@link SideRanges} widen the
 * ranges until they reach a fixed point. Then no move can be the first to leave its range or to capture a fixed piece,
 * so by induction no series of moves does. The one exception is a last move that stalemates ({@link KingOnlyDefence}).
 *
 * <p>The analysis ignores pins and whose turn it is, and gives pawns their modern moves. That can only make the ranges
 * too wide, which is safe. A <em>fixed</em> piece is one that never moves and is never captured, and its square is a
 * <em>wall</em>.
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
