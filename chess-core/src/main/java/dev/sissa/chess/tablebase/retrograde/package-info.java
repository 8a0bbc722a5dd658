/**
 * Solves small endings backwards from their mates. Not exported. {@code Solutions} keeps each ending once its
 * {@code Solver} has finished, as one byte for every number that {@code Placements} gives to a position.
 */
@NullMarked
package dev.sissa.chess.tablebase.retrograde;

import org.jspecify.annotations.NullMarked;
