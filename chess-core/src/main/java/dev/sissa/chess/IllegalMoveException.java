package dev.sissa.chess;

/** A move that the rules do not allow in its position. */
public final class IllegalMoveException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final Position position;
    private final Move move;
    private final IllegalReason reason;

    /** Creates the error for a move that is illegal in a position for this reason. */
    public IllegalMoveException(Position position, Move move, IllegalReason reason) {
        super("Illegal move " + move + ": " + reason.description() + ". Position: " + position);
        this.position = position;
        this.move = move;
        this.reason = reason;
    }

    /** Returns the position in which the move was tried. */
    public Position position() {
        return position;
    }

    /** Returns the move. */
    public Move move() {
        return move;
    }

    /** Returns why the move is illegal. */
    public IllegalReason reason() {
        return reason;
    }
}
