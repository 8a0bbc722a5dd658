/**
 * Searches that prove what a side can or cannot achieve. Their reasoning holds only for standard chess and Chess960, so
 * each refuses a position of a variant with an {@link IllegalArgumentException}.
 */
@NullMarked
package dev.sissa.chess.proof;

import org.jspecify.annotations.NullMarked;
