/**
 * Finds games and checks them. Not exported. {@code GameFinder} deals with the text between games, and has a
 * {@code GameScanner} pass each game through the lexers up to its end. Only this stage must
 * run in order. {@code GameChecker} then plays the tokens on a board, which {@code ReadAhead} lets any thread do.
 */
@NullMarked
package dev.sissa.chess.pgn.games;

import org.jspecify.annotations.NullMarked;
