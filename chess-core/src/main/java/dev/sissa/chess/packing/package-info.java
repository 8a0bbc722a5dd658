/** Reads and writes the bytes and numbers of which every packed form is made. Not exported. */
@NullMarked
package dev.sissa.chess.packing;

import org.jspecify.annotations.NullMarked;
