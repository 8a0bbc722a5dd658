/** Reads and writes FEN and the packed form of a position, as bare {@link dev.sissa.chess.codec.Fields}. Not exported. */
@NullMarked
package dev.sissa.chess.codec;

import org.jspecify.annotations.NullMarked;
