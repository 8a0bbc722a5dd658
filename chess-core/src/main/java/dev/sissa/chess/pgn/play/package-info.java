/**
 * Playing moves. Not exported. {@code TagSection} makes a map of a game's tags, and {@code TreeBuilder} tries its tokens
 * on a board, one {@code OpenLine} for each variation that is open. Any thread may do this for any game.
 */
@NullMarked
package dev.sissa.chess.pgn.play;

import org.jspecify.annotations.NullMarked;
