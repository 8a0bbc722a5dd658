/** Moves and positions as text. Every notation has {@code parse(position, text)} and {@code format(position, move)}. */
@NullMarked
package dev.sissa.chess.notation;

import org.jspecify.annotations.NullMarked;
