package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;

/**
 * An engine's opinion of a position, from White's side: positive is good for White. Evaluations sort from Black's
 * quickest mate, through the centipawns, to White's quickest.
 *
 * <p>{@code Mate(0)} means that the side to move is mated. It has no sign to say which side that is, so it sorts last,
 * whoever won; {@link #toCentipawns} takes the side, and puts it in its place.
 */
public sealed interface Evaluation extends ChessValue, Comparable<Evaluation> {
    /**
     * Returns one number for White, with which to draw a graph or to find what a move lost. A mate is 100,000 less its
     * moves, and any other evaluation at most 50,000; negative for Black.
     */
    default int toCentipawns(Color sideToMove) {
        int mateOnTheBoard = 100_000;
        int largestAdvantage = mateOnTheBoard / 2;
        if (this instanceof Mate mate) {
            boolean whiteMates = mate.moves() == 0 ? sideToMove.equals(Color.BLACK) : mate.moves() > 0;
            int score = mateOnTheBoard - (int) Math.min(Math.abs((long) mate.moves()), largestAdvantage - 1);
            return whiteMates ? score : -score;
        }
        return Math.max(-largestAdvantage, Math.min(((Centipawns) this).value(), largestAdvantage));
    }

    @Override
    default int compareTo(Evaluation other) {
        return Long.compare(rank(this), rank(other));
    }

    private static long rank(Evaluation evaluation) {
        long beyondAnyAdvantage = 1L << 40;
        return evaluation instanceof Mate mate
                ? (mate.moves() < 0 ? -beyondAnyAdvantage : beyondAnyAdvantage) - mate.moves()
                : ((Centipawns) evaluation).value();
    }

    /**
     * An advantage, which PGN writes in pawns: {@code [%eval -0.25]}.
     *
     * @param value hundredths of a pawn
     */
    record Centipawns(int value) implements Evaluation {}

    /**
     * A forced mate: {@code [%eval #-3]}.
     *
     * @param moves the moves until mate; negative if Black gives it, and 0 if the side to move is mated
     */
    record Mate(int moves) implements Evaluation {}
}
