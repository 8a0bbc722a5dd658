package dev.sissa.chess.book;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.Optional;

/**
 * A move for a book that is to be written.
 *
 * @param position where the move is played
 * @param move the move
 * @param weight how often to play it, in proportion to the other moves of its position; 0 means never
 */
public record BookEntry(Position position, Move move, int weight) implements ChessValue {
    /**
     * Creates an entry.
     *
     * @throws IllegalMoveException if the move is illegal
     * @throws IllegalArgumentException if the weight is negative
     */
    public BookEntry {
        Optional<IllegalReason> fault = position.whyIllegal(move);
        if (fault.isPresent()) {
            throw new IllegalMoveException(position, move, fault.get());
        }
        BookMove.requireWeight(weight);
    }
}
