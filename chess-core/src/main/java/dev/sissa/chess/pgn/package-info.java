/**
 * Games in Portable Game Notation. {@link dev.sissa.chess.pgn.PgnReader} and {@link dev.sissa.chess.pgn.PgnFile} read
 * them, {@link dev.sissa.chess.pgn.PgnWriter} writes them, a {@link dev.sissa.chess.pgn.PgnGame} is one of them, and a
 * {@link dev.sissa.chess.pgn.PgnCursor} edits it.
 *
 * <p>A game is an immutable tree: a {@code PgnLine} holds nodes, and a {@code PgnNode} holds the lines that replace it. Trees
 * share whatever an edit leaves alone, and nothing recurses on their depth. The packages below this one are not exported:
 * {@code input} turns characters into tokens, {@code games} finds each game and checks its moves, {@code tree} holds and edits
 * them, {@code record} reads a game's clocks and ending, and {@code write} makes export format.
 */
@NullMarked
package dev.sissa.chess.pgn;

import org.jspecify.annotations.NullMarked;
