package dev.sissa.chess.notation;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.util.List;

/**
 * Standard Algebraic Notation: written exactly as the PGN standard says, and read as people type it. {@link Algebraic}
 * has the long form, figurines and other languages.
 *
 * <pre>{@code
 * Position position = San.play(Position.initial(), "1. e4 d5");
 * Move move = San.parse(position, "ed5!");
 * System.out.println(move);                       // => e4d5
 * System.out.println(San.format(position, move)); // => exd5
 * }</pre>
 */
public final class San {
    private San() {}

    /**
     * Reads a legal move. Besides strict SAN it accepts {@code 0-0}, {@code b8Q}, {@code cd5}, {@code Nbc3} where
     * {@code Nc3} would do, {@code e2-e4}, {@code g1f3}, {@code exd6 e.p.} and figurines. Marks such as {@code + # ! ?
     * ±} and the {@code (=)} of a draw offer are ignored, but a move that is written as a capture must capture. A drop
     * of Crazyhouse is {@code N@f3}, and a pawn's is {@code P@d5} or {@code @d5}.
     *
     * @throws NotationException if the text cannot be read
     * @throws IllegalMoveException if it fits no legal move
     * @throws AmbiguousMoveException if it fits several
     */
    public static Move parse(Position position, String text) {
        return Algebraic.standard().parse(position, text);
    }

    /**
     * Writes a legal move. It ends with {@code #} if it ends the game with a winner, by checkmate or by a variant's rule.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    public static String format(Position position, Move move) {
        return Algebraic.standard().format(position, move);
    }

    /**
     * Reads consecutive moves, such as {@code 1. e4 e5 2.Nf3}. Move numbers and a result at the end may be there, and
     * are not checked. It fails as {@link #parse} does, at the first bad move.
     */
    public static List<Move> parseLine(Position position, String text) {
        return Algebraic.standard().parseLine(position, text);
    }

    /** Returns the position after the moves that {@link #parseLine} reads. */
    @CheckReturnValue
    public static Position play(Position position, String text) {
        return Algebraic.standard().play(position, text);
    }

    /**
     * Writes consecutive moves with their numbers, such as {@code 12... Kd7 13. Ra7+}.
     *
     * @throws IllegalMoveException if a move is illegal
     */
    public static String formatLine(Position position, List<Move> moves) {
        return Algebraic.standard().formatLine(position, moves);
    }
}
