/** The static analysis and the search behind helpmates and dead positions. Not exported. */
@NullMarked
package dev.sissa.chess.proof.helpmate;

import org.jspecify.annotations.NullMarked;
