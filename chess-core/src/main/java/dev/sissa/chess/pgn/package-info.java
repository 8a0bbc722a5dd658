/** Portable Game Notation. */
package dev.sissa.chess.pgn;
