/** Searches that prove what a side can or cannot achieve. */
package dev.sissa.chess.proof;
