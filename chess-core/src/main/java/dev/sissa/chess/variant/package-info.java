/** The rules of the variants, one file for each, on the boards of {@code internal}. Not exported. */
@NullMarked
package dev.sissa.chess.variant;

import org.jspecify.annotations.NullMarked;
