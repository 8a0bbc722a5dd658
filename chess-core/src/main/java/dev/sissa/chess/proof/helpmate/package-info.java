/** The static analysis and the search behind helpmates and dead positions. Not exported. */
package dev.sissa.chess.proof.helpmate;
