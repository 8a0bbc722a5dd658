package dev.sissa.chess.tablebase;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import java.util.Optional;

/** Perfect knowledge of some endings. Answers are for the side to move, and empty where no table covers the position, as in a variant. */
public interface Tablebase {
    /** Returns the result of best play, as if the halfmove clock were 0. */
    Optional<Wdl> wdl(Position position);

    /** Returns a move that keeps the result and, in a won position, makes progress; nothing if there is no legal move. */
    Optional<Move> bestMove(Position position);
}
