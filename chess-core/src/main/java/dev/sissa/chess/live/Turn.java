package dev.sissa.chess.live;

import dev.sissa.chess.Color;

/**
 * A turn as it began: whose it is, after how many presses of the clock, and the nanoseconds that each player had.
 *
 * @param presses since the clock was started
 */
record Turn(Color player, int presses, long white, long black) {
    long timeOf(Color side) {
        return side.equals(Color.WHITE) ? white : black;
    }

    int movesMadeBy(Color side) {
        return (side == player ? presses : presses + 1) / 2;
    }

    Turn withTime(Color side, long time) {
        return side == Color.WHITE ? new Turn(player, presses, time, black) : new Turn(player, presses, white, time);
    }

    Turn next(long moversTime, long opponentsTime) {
        return player == Color.WHITE
                ? new Turn(Color.BLACK, presses + 1, moversTime, opponentsTime)
                : new Turn(Color.WHITE, presses + 1, opponentsTime, moversTime);
    }
}
