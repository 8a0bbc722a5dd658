/**
 * What the readers of all notations share: finding the moves of a line, stepping through text by patterns, and telling
 * castling from a move of the king. Not exported.
 */
@NullMarked
package dev.sissa.chess.notation.reading;

import org.jspecify.annotations.NullMarked;
