/**
 * What all readers and writers of text share. {@code Blanks}, {@code Dashes}, {@code Results} and {@code Annotations}
 * say once, for FEN, lines of moves, EPD and PGN, how people spell those things; {@code OneLine} quotes input in a
 * message. It knows nothing of the board, and is not exported.
 */
@NullMarked
package dev.sissa.chess.text;

import org.jspecify.annotations.NullMarked;
