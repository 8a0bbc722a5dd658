/**
 * Games in Portable Game Notation. {@link dev.sissa.chess.pgn.PgnReader} and {@link dev.sissa.chess.pgn.PgnFile} read
 * them, {@link dev.sissa.chess.pgn.PgnWriter} writes them, a {@link dev.sissa.chess.pgn.PgnGame} is one of them, and a
 * {@link dev.sissa.chess.pgn.PgnCursor} edits it.
 *
 * <p>The packages below are not exported. Characters come from {@code input}; {@code games} finds where each game ends,
 * with the lexers of {@code tokens}; {@code play} tries the tokens on a board and builds a {@code tree}; and
 * {@code write} turns that into text again. {@code tags} and {@code comments} know what those can hold.
 */
@NullMarked
package dev.sissa.chess.pgn;

import org.jspecify.annotations.NullMarked;
