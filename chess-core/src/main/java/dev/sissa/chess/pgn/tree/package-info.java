/**
 * The immutable tree of a game's moves, of which {@code PgnLine} and {@code PgnNode} are views. Not exported. A
 * {@code Line} holds a {@code Run} of {@code Ply}s, and a ply the lines that replace it. Trees share whatever an edit
 * leaves alone, and nothing here recurses.
 */
@NullMarked
package dev.sissa.chess.pgn.tree;

import org.jspecify.annotations.NullMarked;
