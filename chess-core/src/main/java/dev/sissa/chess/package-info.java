/**
 * Positions, moves and the rules of movement. Start at {@link dev.sissa.chess.Position}.
 *
 * <p>These conventions hold in every package:
 *
 * <ul>
 *   <li>Values are immutable and safe to share between threads. So are the collections that they return.
 *   <li>No method takes or returns {@code null}; what may be absent is an {@link java.util.Optional}.
 *   <li>{@code of} builds a value from its parts, {@code parse} and {@code from...} read one, {@code format} and
 *       {@code to...} write one, and {@code with...} returns a changed copy.
 *   <li>Bad text, an illegal move or an unplayable position is a {@link dev.sissa.chess.ChessException}. A number
 *       outside its stated range is an {@link java.lang.IllegalArgumentException}.
 * </ul>
 */
@NullMarked
package dev.sissa.chess;

import org.jspecify.annotations.NullMarked;
