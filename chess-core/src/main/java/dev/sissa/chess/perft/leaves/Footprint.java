package dev.sissa.chess.perft.leaves;

import static dev.sissa.chess.internal.Bitboards.RANK_2;
import static dev.sissa.chess.internal.Bitboards.flip;
import static dev.sissa.chess.internal.Bitboards.up;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;

/** The squares where a piece of ours, coming or going, changes how many replies they have, their king's aside. */
public final class Footprint {
    private Footprint() {}

    /** Takes the board and their sliders' attacks as they see them after a pass, and gives the squares as we see them. */
    public static long of(Board passed, long sliderAttacks) {
        long pawns = passed.pawns & passed.us;
        return flip(passed.us | sliderAttacks | Attacks.ofOurPawns(pawns) | up(pawns | up(pawns & RANK_2)));
    }
}
