/** The characters of a PGN input, places in it, what can be wrong there, and the limits. Not exported. */
@NullMarked
package dev.sissa.chess.pgn.input;

import org.jspecify.annotations.NullMarked;
