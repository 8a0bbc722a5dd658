/**
 * What a record's tags and comments say about its clocks and its ending. Not exported. The habits of the sites that write
 * records are known here and nowhere else.
 */
@NullMarked
package dev.sissa.chess.pgn.record;

import org.jspecify.annotations.NullMarked;
