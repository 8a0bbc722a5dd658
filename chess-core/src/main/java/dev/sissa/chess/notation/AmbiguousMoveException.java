package dev.sissa.chess.notation;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.text.OneLine;
import java.util.List;

/** Text that fits more than one legal move. */
public final class AmbiguousMoveException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final Position position;
    private final String text;
    private final Move[] candidates;

    AmbiguousMoveException(Position position, String text, List<Move> candidates) {
        super(
                "Ambiguous move " + OneLine.quote(text) + ": it fits " + candidates + ". Position: " + position,
                "the move is ambiguous, so say which piece makes it");
        this.position = position;
        this.text = text;
        this.candidates = candidates.toArray(new Move[0]);
    }

    /** Returns the position in which the move was read. Within a line, it is the one that the earlier moves made. */
    public Position position() {
        return position;
    }

    /** Returns the move as it was written. */
    public String text() {
        return text;
    }

    /** Returns the legal moves that the text fits. */
    public List<Move> candidates() {
        return List.of(candidates);
    }
}
