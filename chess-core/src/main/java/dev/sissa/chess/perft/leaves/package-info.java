/** Counts the last two plies of a perft, starting from {@code ReplyCounter}. Not exported. */
@NullMarked
package dev.sissa.chess.perft.leaves;

import org.jspecify.annotations.NullMarked;
