package dev.sissa.chess.perft;

import static dev.sissa.chess.internal.Bitboards.bit;
import static dev.sissa.chess.internal.Bitboards.first;
import static dev.sissa.chess.internal.Bitboards.withoutFirst;
import static java.lang.Long.bitCount;

import dev.sissa.chess.internal.Attacks;
import dev.sissa.chess.internal.Board;
import dev.sissa.chess.internal.Sliders;

/**
 * Counts the replies of their knights and sliders to a table of our moves, as if no piece were pinned. It takes one piece
 * at a time, starts from the moves that the piece has now, and corrects for what our moves do to its attacks.
 */
final class PieceReplies {
    /** For a slider's square and another, the squares that a piece on the second hides from the slider. */
    private static final long[] BEYOND = new long[64 * 64];

    /** For a slider's square, the squares on its lines where a piece hides anything: all but the last of each. */
    private static final long[] SCREENS = new long[64];

    static {
        for (int slider = 0; slider < 64; slider++) {
            for (int hidden = 0; hidden < 64; hidden++) {
                SCREENS[slider] |= Attacks.between(slider, hidden);
                for (long rest = Attacks.between(slider, hidden); rest != 0; rest = withoutFirst(rest)) {
                    BEYOND[64 * slider + first(rest)] |= bit(hidden);
                }
            }
        }
    }

    private PieceReplies() {}

    private static long beyond(int slider, int square) {
        return BEYOND[(64 * slider + square) & (BEYOND.length - 1)];
    }

    static int count(Board board, MoveTable moves) {
        int count = 0;
        for (long rest = board.them & board.knights; rest != 0; rest = withoutFirst(rest)) {
            count += unobstructed(board, moves, Long.lowestOneBit(rest), Attacks.knight(first(rest)));
        }
        return count
                + ofSliders(board, moves, board.them & board.diagonalSliders, true)
                + ofSliders(board, moves, board.them & board.straightSliders, false);
    }

    private static int ofSliders(Board board, MoveTable moves, long sliders, boolean isDiagonal) {
        int count = 0;
        for (long rest = sliders; rest != 0; rest = withoutFirst(rest)) {
            int slider = first(rest);
            long attacks = attacks(slider, isDiagonal, board.occupied());
            long reach = attacks & ~board.them;
            long screens = reach & SCREENS[slider & 63];
            count += unobstructed(board, moves, Long.lowestOneBit(rest), attacks);
            // Moves are lost when we put a piece in the way.
            for (long blocks = screens & moves.targets; blocks != 0; blocks = withoutFirst(blocks)) {
                count -= moves.countTo(Long.lowestOneBit(blocks)) * bitCount(beyond(slider, first(blocks)) & reach);
            }
            long blockers = screens & moves.movers;
            if (blockers != 0) {
                long xRays = attacks(slider, isDiagonal, board.occupied() ^ blockers);
                count += gainedByLeaving(board, moves, slider, blockers, xRays);
            }
        }
        return count;
    }

    private static long attacks(int slider, boolean isDiagonal, long occupied) {
        return isDiagonal ? Sliders.diagonal(slider, occupied) : Sliders.straight(slider, occupied);
    }

    /** A piece keeps its moves unless it is captured, and gains one if we capture a piece that it defends. */
    private static int unobstructed(Board board, MoveTable moves, long piece, long attacks) {
        int mobility = bitCount(attacks & ~board.them);
        long victims = moves.targets & board.them;
        // Few pieces can be captured in several ways. The shorter sum for the others gains up to 8%.
        if (((attacks | piece) & victims & moves.sharedTargets) != 0) {
            return moves.countTo(~piece) * mobility + moves.countTo(attacks & victims);
        }
        return (moves.size - bitCount(piece & victims)) * mobility + bitCount(attacks & victims);
    }

    /** Moves are gained when a blocker steps aside, or retreats along the line. The x-rays pass through the blockers. */
    private static int gainedByLeaving(Board board, MoveTable moves, int slider, long blockers, long xRays) {
        int count = 0;
        for (long rest = blockers; rest != 0; rest = withoutFirst(rest)) {
            int blocker = first(rest);
            long hidden = beyond(slider, blocker) & xRays;
            long targets = moves.targets(blocker);
            count += bitCount(targets & ~Attacks.line(slider, blocker)) * bitCount(hidden & ~board.them);
            for (long retreats = targets & hidden; retreats != 0; retreats = withoutFirst(retreats)) {
                count += bitCount(Attacks.between(blocker, first(retreats))) + 1;
            }
        }
        return count;
    }
}
