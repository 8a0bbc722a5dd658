package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.pgn.input.PlainSan;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The changing position of a line that is being read. */
final class Replay {
    private static final int USUAL_MOVES = 128;

    private final boolean standard;
    private boolean blackToMove;

    // At least one of these two stands for the present position, and the other is made from it on demand.
    private @Nullable Position position;
    private @Nullable PlainBoard board;

    /** A board cannot take a move back, so a variation starts by playing the moves since an earlier position again. */
    private Position earlier;

    private short[] movesSince = new short[USUAL_MOVES];
    private int size;

    Replay(Position start) {
        standard = start.variant() == Variant.STANDARD;
        blackToMove = start.sideToMove() == Color.BLACK;
        position = start;
        earlier = start;
    }

    Position position() {
        if (position == null) {
            position = Objects.requireNonNull(board).toPosition();
        }
        return position;
    }

    boolean isBlackToMove() {
        return blackToMove;
    }

    /** The position before the last move, of which there must be one. */
    Position beforeLastMove() {
        for (int i = 0; i < size - 1; i++) {
            earlier = Movetext.apply(movesSince[i], earlier);
        }
        movesSince[0] = movesSince[size - 1];
        size = 1;
        return earlier;
    }

    /** Plays a {@link PlainSan} and returns its packed move; or changes nothing and returns none. */
    int tryPlain(int plain) {
        if (plain == PlainSan.NONE || !standard) {
            return PlainSan.NONE;
        }
        if (board == null) {
            board = new PlainBoard(position());
        }
        int move = board.tryPlay(plain);
        if (move != PlainSan.NONE) {
            position = null;
            if (size == movesSince.length) {
                movesSince = Arrays.copyOf(movesSince, 2 * size);
            }
            movesSince[size++] = (short) move;
            blackToMove = !blackToMove;
        }
        return move;
    }

    /** Goes on after a packed move or a null move, which leads to a position. */
    void advance(int move, Position next) {
        earlier = position();
        movesSince[0] = (short) move;
        size = 1;
        position = next;
        board = null;
        blackToMove = !blackToMove;
    }
}
