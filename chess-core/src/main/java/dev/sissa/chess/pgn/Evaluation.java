package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessValue;

/** An engine's opinion of a position, from White's side: positive is good for White. */
public sealed interface Evaluation extends ChessValue {
    /**
     * An advantage, which PGN writes in pawns: {@code [%eval -0.25]}.
     *
     * @param value hundredths of a pawn
     */
    record Centipawns(int value) implements Evaluation {}

    /**
     * A forced mate: {@code [%eval #-3]}.
     *
     * @param moves the moves until mate; negative if Black gives it, and 0 if it is on the board
     */
    record Mate(int moves) implements Evaluation {}
}
