/**
 * Counts the last two plies of a perft, where nearly all of its time goes. Not exported.
 *
 * <p>A {@code ReplyCounter} settles the moves that {@code KingWatch} finds harmless, and the {@code ScalarLeafCounter}
 * plays the rest. The vector path is another {@code LeafCounter}, which sorts the moves by the same two tests.
 */
@NullMarked
package dev.sissa.chess.perft.leaves;

import org.jspecify.annotations.NullMarked;
