package dev.sissa.chess.perft.vector;

import static dev.sissa.chess.internal.Bitboards.ALL;
import static dev.sissa.chess.internal.Bitboards.FILE_A;
import static dev.sissa.chess.internal.Bitboards.FILE_H;

/** A line along which sliders move. Forward is toward the higher square numbers. */
enum Axis {
    RANK(1, ~FILE_A, ~FILE_H),
    FILE(8, ALL, ALL),
    DIAGONAL(9, ~FILE_A, ~FILE_H),
    ANTI_DIAGONAL(7, ~FILE_H, ~FILE_A);

    /** How far one step shifts a set. */
    final long step;

    /** The squares that a step can land on without having wrapped around the board's edge. */
    final long forwardLandings;

    final long backwardLandings;

    Axis(long step, long forwardLandings, long backwardLandings) {
        this.step = step;
        this.forwardLandings = forwardLandings;
        this.backwardLandings = backwardLandings;
    }

    boolean isStraight() {
        return this == RANK || this == FILE;
    }
}
