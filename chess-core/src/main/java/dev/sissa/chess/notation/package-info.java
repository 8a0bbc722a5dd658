/**
 * Moves and positions as text. Every notation has {@code parse(position, text)} and {@code format(position, move)}.
 *
 * <p>{@link dev.sissa.chess.notation.San}, {@link dev.sissa.chess.notation.Uci} and
 * {@link dev.sissa.chess.notation.Descriptive} have the same methods for a move and for a line. Reading finds the words
 * of a line, then what each says, then the one legal move that fits it.
 */
@NullMarked
package dev.sissa.chess.notation;

import org.jspecify.annotations.NullMarked;
