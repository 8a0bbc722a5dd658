/** What the tags of a game mean: their names, the start, the result, and values such as dates. Not exported. */
@NullMarked
package dev.sissa.chess.pgn.tags;

import org.jspecify.annotations.NullMarked;
