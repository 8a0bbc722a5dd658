/**
 * The rules of competition, as a layer over {@link dev.sissa.chess.game.Game}: clocks, who may act, and every way in
 * which a real game ends. Start at {@link dev.sissa.chess.live.LiveGame}.
 *
 * <p>A {@link dev.sissa.chess.live.TimeControl} sets up a {@link dev.sissa.chess.live.ChessClock}, which a live game
 * presses at each move, until it has an {@link dev.sissa.chess.live.Ending}. Nothing here reads the time: the caller
 * passes instants, so a game can be stored, and replayed exactly.
 */
@NullMarked
package dev.sissa.chess.live;

import org.jspecify.annotations.NullMarked;
