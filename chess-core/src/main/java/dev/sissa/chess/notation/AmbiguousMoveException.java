package dev.sissa.chess.notation;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.List;

/** Text that fits more than one legal move. */
public final class AmbiguousMoveException extends ChessException {
    private static final long serialVersionUID = 1L;

    private final String text;
    private final Move[] candidates;

    AmbiguousMoveException(Position position, String text, List<Move> candidates) {
        super("Ambiguous move " + text + ": it fits " + candidates + ". Position: " + position);
        this.text = text;
        this.candidates = candidates.toArray(new Move[0]);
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
