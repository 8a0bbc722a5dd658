package dev.sissa.chess.book;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import java.util.Objects;

/**
 * A move from an opening book.
 *
 * @param move the move
 * @param weight how often to play it, in proportion to the other moves of its position; 0 means never
 */
public record BookMove(Move move, int weight) implements ChessValue {
    /**
     * Creates the pair.
     *
     * @throws IllegalArgumentException if the weight is negative
     */
    public BookMove {
        Objects.requireNonNull(move);
        requireWeight(weight);
    }

    static void requireWeight(int weight) {
        if (weight < 0) {
            throw new IllegalArgumentException("A weight cannot be negative: " + weight);
        }
    }
}
