/** Whole games: history, claims, offers and every way to end. */
package dev.sissa.chess.game;
