/** Searches that prove what a side can or cannot achieve. */
@NullMarked
package dev.sissa.chess.proof;

import org.jspecify.annotations.NullMarked;
