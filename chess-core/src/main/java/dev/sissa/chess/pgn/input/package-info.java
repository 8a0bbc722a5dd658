/**
 * The syntax of PGN. Not exported. Each lexer takes one kind of token from a {@code CharWindow}, and notes it in the
 * {@code GameTokens} as a place in the game's text. No lexer knows where a game ends, or needs a board. The commands within
 * comments, the names of tags and the limits are here too.
 */
@NullMarked
package dev.sissa.chess.pgn.input;

import org.jspecify.annotations.NullMarked;
