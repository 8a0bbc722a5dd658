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
        long occupied = board.occupied();
        int count = 0;
        for (long rest = board.them & board.knights; rest != 0; rest = withoutFirst(rest)) {
            count += unobstructed(board, first(rest), Attacks.knight(first(rest)), moves);
        }
        for (long rest = board.them & board.diagonalSliders; rest != 0; rest = withoutFirst(rest)) {
            long attacks = Sliders.diagonal(first(rest), occupied);
            long xRays = Sliders.diagonal(first(rest), occupied & ~(attacks & board.us));
            count += ofSlider(board, first(rest), attacks, xRays, moves);
        }
        for (long rest = board.them & board.straightSliders; rest != 0; rest = withoutFirst(rest)) {
            long attacks = Sliders.straight(first(rest), occupied);
            long xRays = Sliders.straight(first(rest), occupied & ~(attacks & board.us));
            count += ofSlider(board, first(rest), attacks, xRays, moves);
        }
        return count;
    }

    /** A piece keeps its moves unless it is captured, and gains one if we capture a piece that it defends. */
    private static int unobstructed(Board board, int square, long attacks, MoveTable moves) {
        return moves.countTo(~bit(square)) * bitCount(attacks & ~board.them) + moves.countTo(attacks & board.them);
    }

    /** The x-rays are the slider's attacks through the first piece of ours in each direction. */
    private static int ofSlider(Board board, int square, long attacks, long xRays, MoveTable moves) {
        int count = unobstructed(board, square, attacks, moves);
        // Moves are lost when we put a piece in the way.
        for (long rest = attacks & ~board.them & moves.targets() & SCREENS[square & 63];
                rest != 0;
                rest = withoutFirst(rest)) {
            long hidden = beyond(square, first(rest)) & attacks & ~board.them;
            count -= moves.countTo(Long.lowestOneBit(rest)) * bitCount(hidden);
        }
        // Moves are gained when a piece in the way steps aside, or retreats along the line.
        for (long rest = attacks & moves.movers() & SCREENS[square & 63]; rest != 0; rest = withoutFirst(rest)) {
            int blocker = first(rest);
            long hidden = beyond(square, blocker) & xRays;
            long targets = moves.targets(blocker);
            count += bitCount(targets & ~Attacks.line(square, blocker)) * bitCount(hidden & ~board.them);
            for (long retreats = targets & hidden; retreats != 0; retreats = withoutFirst(retreats)) {
                count += bitCount(Attacks.between(blocker, first(retreats))) + 1;
            }
        }
        return count;
    }
}
