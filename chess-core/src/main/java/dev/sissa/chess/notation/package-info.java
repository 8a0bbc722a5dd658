/** Moves and positions as text. Every notation has {@code parse(position, text)} and {@code format(position, move)}. */
package dev.sissa.chess.notation;
