/**
 * Finding games. Not exported. {@code GameFinder} deals with what lies between them, and has a {@code GameScanner} pass
 * each through the lexers until {@code GameBoundary} says that it is over. This is the only stage that must run in
 * order; {@code ReadAhead} lets other threads do the rest.
 */
@NullMarked
package dev.sissa.chess.pgn.games;

import org.jspecify.annotations.NullMarked;
