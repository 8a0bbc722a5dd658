/**
 * Counts the last two plies of a perft, where nearly all of its time goes. Not exported.
 *
 * <p>A {@link dev.sissa.chess.perft.leaves.ReplyCounter} settles the moves that {@code KingWatch} finds harmless. A
 * {@link dev.sissa.chess.perft.leaves.LeafCounter} plays the rest, and counts their replies in full.
 */
@NullMarked
package dev.sissa.chess.perft.leaves;

import org.jspecify.annotations.NullMarked;
