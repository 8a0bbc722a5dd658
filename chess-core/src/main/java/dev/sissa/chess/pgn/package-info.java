/**
 * Portable Game Notation. {@link dev.sissa.chess.pgn.PgnReader} reads files, and {@link dev.sissa.chess.pgn.PgnGame} is
 * the immutable tree of one game, which writes itself.
 */
@NullMarked
package dev.sissa.chess.pgn;

import org.jspecify.annotations.NullMarked;
