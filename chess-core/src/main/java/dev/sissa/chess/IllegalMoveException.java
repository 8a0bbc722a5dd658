package dev.sissa.chess;

import dev.sissa.chess.text.OneLine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move that the rules do not allow in its position. */
public final class IllegalMoveException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final Position position;
    private final String text;
    private final @Nullable Move move;
    private final IllegalReason reason;

    /** Creates the error for a move that is illegal in a position for this reason. */
    public IllegalMoveException(Position position, Move move, IllegalReason reason) {
        this(position, move.toString(), Optional.of(move), reason);
    }

    /** Creates the error for a written move, given the move that it most likely means. */
    public IllegalMoveException(Position position, String text, Move move, IllegalReason reason) {
        this(position, text, Optional.of(move), reason);
    }

    /** Creates the error for a written move that no piece on the board can be meant to make. */
    public IllegalMoveException(Position position, String text, IllegalReason reason) {
        this(position, text, Optional.empty(), reason);
    }

    private IllegalMoveException(Position position, String text, Optional<Move> move, IllegalReason reason) {
        super("Illegal move " + OneLine.quote(text) + ": " + reason.description() + ". Position: " + position);
        this.position = position;
        this.text = text;
        this.move = move.orElse(null);
        this.reason = reason;
    }

    /** Returns the position in which the move was tried. */
    public Position position() {
        return position;
    }

    /** Returns the move as it was written, or in UCI if it was given as a {@link Move}. */
    public String text() {
        return text;
    }

    /** Returns the move; nothing if it was text that fits no piece, such as {@code Qd4} from a side without a queen. */
    public Optional<Move> move() {
        return Optional.ofNullable(move);
    }

    /** Returns why the move is illegal. */
    public IllegalReason reason() {
        return reason;
    }

    /** Returns the description of the {@link #reason()}. */
    @Override
    public String explanation() {
        return reason().description();
    }
}
