/**
 * Reading tokens. Not exported. Each lexer takes one kind of token from a {@code CharWindow} and notes it in the
 * {@code GameTokens}, mostly as a place in the game's text. None knows where a game ends, or needs a board.
 */
@NullMarked
package dev.sissa.chess.pgn.tokens;

import org.jspecify.annotations.NullMarked;
