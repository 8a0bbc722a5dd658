/**
 * The one tree of a game's moves, and its edits. Not exported. A tree is made of {@code Node}s, {@code Place} is a zipper
 * over them, and the public nodes, lines and cursors are views of those two. Nothing here recurses or checks a move.
 */
@NullMarked
package dev.sissa.chess.pgn.tree;

import org.jspecify.annotations.NullMarked;
