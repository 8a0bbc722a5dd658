/** What the tags of a game mean: their names, the variant, and the position from which the game starts. Not exported. */
@NullMarked
package dev.sissa.chess.pgn.tags;

import org.jspecify.annotations.NullMarked;
