/** The interface through which {@code Bridge} reaches into the root package. Not exported. */
@NullMarked
package dev.sissa.chess.secrets;

import org.jspecify.annotations.NullMarked;
