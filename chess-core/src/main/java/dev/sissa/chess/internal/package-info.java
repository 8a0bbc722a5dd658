/**
 * The rules of movement on bitboards. Not exported, and free to change in any release.
 *
 * <p>A square is an {@code int} from 0 (a1) to 63 (h8), a set of squares is a {@code long} with one bit for each, and a
 * move is a {@link dev.sissa.chess.internal.MoveCode}. All three are seen from the side to move, which always plays up
 * the board: see {@link dev.sissa.chess.internal.Board}.
 */
@NullMarked
package dev.sissa.chess.internal;

import org.jspecify.annotations.NullMarked;
