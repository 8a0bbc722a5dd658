/** Counts of the leaves of the move tree, for testing and timing move generators. */
@NullMarked
package dev.sissa.chess.perft;

import org.jspecify.annotations.NullMarked;
