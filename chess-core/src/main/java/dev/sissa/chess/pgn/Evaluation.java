package dev.sissa.chess.pgn;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import java.math.BigDecimal;
import java.util.Objects;

/**
 * An engine's opinion of a position, from a search or from a {@code %eval} comment. As in PGN it is seen from White's
 * side, whoever is to move. Evaluations sort from Black's mate on the board, through the centipawns, to White's.
 *
 * <pre>{@code
 * Evaluation evaluation = new Evaluation.Centipawns(35);
 * System.out.println(evaluation);                            // => +0.35
 * System.out.println(evaluation.centipawnsFor(Color.BLACK)); // => -35
 * System.out.println(new Evaluation.Mate(-3));               // => #-3
 * }</pre>
 */
public sealed interface Evaluation extends ChessValue, Comparable<Evaluation> {
    /**
     * Returns one number that is positive if a player stands better. A mate counts as 100,000 less its moves, and any
     * other evaluation as at most 50,000.
     */
    default int centipawnsFor(Color player) {
        int mateOnTheBoard = 100_000;
        int largestAdvantage = mateOnTheBoard / 2;
        if (this instanceof Mate mate) {
            int score = mateOnTheBoard - (int) Math.min(Math.abs((long) mate.moves()), largestAdvantage - 1);
            return player.equals(mate.winner()) ? score : -score;
        }
        int forWhite = Math.max(-largestAdvantage, Math.min(((Centipawns) this).value(), largestAdvantage));
        return player.equals(Color.WHITE) ? forWhite : -forWhite;
    }

    /**
     * Returns a player's chances in percent, by Lichess's formula. A level position gives 50. A mate, and any advantage
     * beyond ten pawns, counts as ten pawns and gives about 97.5.
     */
    default double winPercent(Color player) {
        int decisive = 1000;
        int centipawns = Math.max(-decisive, Math.min(centipawnsFor(player), decisive));
        return 100 / (1 + Math.exp(-0.00368208 * centipawns));
    }

    @Override
    default int compareTo(Evaluation other) {
        return Long.compare(rank(this), rank(other));
    }

    private static long rank(Evaluation evaluation) {
        long beyondAnyAdvantage = 1L << 40;
        return evaluation instanceof Mate mate
                ? (mate.winner() == Color.WHITE ? beyondAnyAdvantage : -beyondAnyAdvantage) - mate.moves()
                : ((Centipawns) evaluation).value();
    }

    /**
     * An advantage, which PGN writes in pawns: {@code [%eval -0.25]}.
     *
     * @param value hundredths of a pawn; negative if Black stands better
     */
    record Centipawns(int value) implements Evaluation {
        /** Returns the advantage in pawns, as {@code +0.35}, {@code 0.00} or {@code -1.20}. */
        @Override
        public String toString() {
            return (value > 0 ? "+" : "") + BigDecimal.valueOf(value, 2).toPlainString();
        }

        @JsonCreator
        private static Centipawns fromJson(JsonEvaluation json) {
            return json.toEvaluation(Centipawns.class);
        }
    }

    /**
     * A forced mate, or a mate on the board: {@code [%eval #-3]}.
     *
     * @param moves the moves until mate; negative if Black gives it, and 0 if it is on the board
     * @param winner the player who gives it
     */
    record Mate(int moves, Color winner) implements Evaluation {
        /**
         * Creates a mate.
         *
         * @throws IllegalArgumentException if the sign of the moves is that of the loser
         */
        public Mate {
            Color bySign = moves < 0 ? Color.BLACK : Color.WHITE;
            // The streams of releases before 2.0.0 hold only the moves.
            winner = winner == null ? bySign : winner;
            if (moves != 0 && winner != bySign) {
                throw new IllegalArgumentException("A mate in " + moves + " is not " + winner + "'s");
            }
        }

        /**
         * Creates a mate in so many moves, which are negative if Black gives it.
         *
         * @throws IllegalArgumentException for 0, which does not say who won
         */
        public Mate(int moves) {
            this(moves, moves < 0 ? Color.BLACK : Color.WHITE);
            if (moves == 0) {
                throw new IllegalArgumentException("A mate on the board needs its winner: use new Mate(0, winner)");
            }
        }

        @Override
        public int hashCode() {
            return Objects.hash(moves, winner.name());
        }

        /** Returns the mate as {@code #3} or {@code #-3}. One on the board is {@code #0}, or {@code #-0} if Black won. */
        @Override
        public String toString() {
            return (winner == Color.WHITE ? "#" : "#-") + Math.abs((long) moves);
        }

        @JsonCreator
        private static Mate fromJson(JsonEvaluation json) {
            return json.toEvaluation(Mate.class);
        }
    }

    @JsonValue
    private JsonEvaluation toJson() {
        return JsonEvaluation.of(this);
    }

    @JsonCreator
    private static Evaluation fromJson(JsonEvaluation json) {
        return json.toEvaluation(Evaluation.class);
    }
}
