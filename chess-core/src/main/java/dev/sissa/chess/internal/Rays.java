package dev.sissa.chess.internal;

import static dev.sissa.chess.internal.Bitboards.bit;

/** Slider attacks found by walking square by square. Slow: it fills the tables that everything else reads. */
enum Rays {
    RANK(1, 0),
    FILE(0, 1),
    DIAGONAL(1, 1),
    ANTI_DIAGONAL(-1, 1);

    private final int fileStep;
    private final int rankStep;

    Rays(int fileStep, int rankStep) {
        this.fileStep = fileStep;
        this.rankStep = rankStep;
    }

    /** Both ways along this line, up to and including the first occupied square. */
    long attacks(int square, long occupied) {
        return walk(square, 1, occupied) | walk(square, -1, occupied);
    }

    /** The squares where a piece changes {@link #attacks}: the line without its two ends. */
    long blockers(int square) {
        long forward = walk(square, 1, 0);
        long backward = walk(square, -1, 0);
        return (forward & ~Long.highestOneBit(forward)) | Bitboards.withoutFirst(backward);
    }

    /** Fills a square's share of a table with the attacks along some lines, for every arrangement of the blockers. */
    static void fill(long[] table, int square, long blockers, long magic, Rays... lines) {
        int bits = Integer.numberOfTrailingZeros(table.length / 64);
        long subset = 0;
        do {
            for (Rays line : lines) {
                table[(square << bits) + (int) ((subset * magic) >>> (64 - bits))] |= line.attacks(square, subset);
            }
            subset = (subset - blockers) & blockers; // The borrow ripples through the blockers alone.
        } while (subset != 0);
    }

    private long walk(int square, int sign, long occupied) {
        long reached = 0;
        int file = square % 8 + sign * fileStep;
        int rank = square / 8 + sign * rankStep;
        while (file >= 0 && file < 8 && rank >= 0 && rank < 8 && (reached & occupied) == 0) {
            reached |= bit(8 * rank + file);
            file += sign * fileStep;
            rank += sign * rankStep;
        }
        return reached;
    }
}
