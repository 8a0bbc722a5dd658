package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.pgn.input.PlainSan;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The changing position of a line that is being read. */
final class Replay {
    private static final int USUAL_MOVES = 128;

    private short[] moves = new short[USUAL_MOVES];
    private int size;

    /** It stands for the present position. It is null in a variant, and until a plain move needs it. */
    private @Nullable PlainBoard board;

    /** The position after so many moves. Once further moves have been played, it is made anew from the board. */
    private Position latest;

    private int latestSize;

    /** A board cannot take a move back, so a variation starts by playing the moves since an earlier position again. */
    private Position earlier;

    private int earlierSize;

    Replay(Position start) {
        latest = start;
        earlier = start;
    }

    /** How many moves have been played. */
    int size() {
        return size;
    }

    /** The last packed move or null move, of which there must be one. */
    short lastMove() {
        return moves[size - 1];
    }

    Position position() {
        if (latestSize < size) {
            latest = Objects.requireNonNull(board).toPosition();
            latestSize = size;
        }
        return latest;
    }

    /** The position before the last move, of which there must be one. */
    Position beforeLastMove() {
        for (; earlierSize < size - 1; earlierSize++) {
            earlier = Movetext.apply(moves[earlierSize], earlier);
        }
        return earlier;
    }

    /** Plays a {@link PlainSan} and returns its packed move; or changes nothing and returns none. */
    int tryPlain(int plain) {
        if (board == null) {
            if (latest.variant() != Variant.STANDARD) {
                return PlainSan.NONE;
            }
            board = PlainBoard.of(latest);
        }
        int move = board.tryPlay(plain);
        if (move != PlainSan.NONE) {
            add(move);
        }
        return move;
    }

    /** Goes on after a packed move or a null move, which leads to a position. */
    void advance(int move, Position next) {
        earlier = position();
        earlierSize = size;
        add(move);
        latest = next;
        latestSize = size;
        board = null;
    }

    private void add(int move) {
        if (size == moves.length) {
            moves = Arrays.copyOf(moves, 2 * size);
        }
        moves[size++] = (short) move;
    }
}
