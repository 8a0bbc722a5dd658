/** Counts of the leaves of the move tree, for testing and timing move generators. */
package dev.sissa.chess.perft;
