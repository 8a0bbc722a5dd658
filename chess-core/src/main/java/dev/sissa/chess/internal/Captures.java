package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.allIfAny;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;

/** Finds the pieces that can capture. It does not branch on each piece, because the processor could not predict that. */
public final class Captures {
    private Captures() {}

    /** Our pieces that attack a piece of theirs or the en passant square. Whether they may capture is not asked. */
    public static long attackers(Board board) {
        long them = board.them;
        long found = (Attacks.ofTheirPawns(them | board.enPassant()) & board.pawns)
                | (Attacks.ofKnights(them) & board.knights)
                | (Attacks.ofKings(them) & board.kings());
        long occupied = board.occupied();
        for (long rest = board.us & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            found |= Long.lowestOneBit(rest) & allIfAny(Sliders.diagonal(first(rest), occupied) & them);
        }
        for (long rest = board.us & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            found |= Long.lowestOneBit(rest) & allIfAny(Sliders.straight(first(rest), occupied) & them);
        }
        return found & board.us;
    }
}
