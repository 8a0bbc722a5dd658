/**
 * Finds the inaccuracies, mistakes and blunders of a game, and each player's accuracy, by Lichess's published formulas.
 * Start at {@link dev.sissa.chess.review.Review}.
 */
@NullMarked
package dev.sissa.chess.review;

import org.jspecify.annotations.NullMarked;
