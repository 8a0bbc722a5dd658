/** Reads and writes the fields of packed forms, and checks those of JSON forms. Not exported. */
@NullMarked
package dev.sissa.chess.packing;

import org.jspecify.annotations.NullMarked;
