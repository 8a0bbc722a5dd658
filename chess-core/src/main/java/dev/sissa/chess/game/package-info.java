/** Whole games: history, claims, offers and every way to end. */
@NullMarked
package dev.sissa.chess.game;

import org.jspecify.annotations.NullMarked;
