package dev.sissa.chess.game;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import java.util.Objects;

/**
 * How a game ended: a {@link Win} or a {@link Draw}, with its one reason.
 *
 * <pre>{@code
 * Outcome outcome = Game.start().resign(Color.WHITE).outcome().orElseThrow();
 * if (outcome instanceof Outcome.Win win) {
 *     System.out.println(win.winner() + " " + win.reason()); // => BLACK RESIGNATION
 * }
 * System.out.println(outcome.description()); // => Black wins by resignation
 * }</pre>
 */
public sealed interface Outcome extends ChessValue {
    /** Returns the result as PGN writes it: {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}. */
    String result();

    /** Returns the outcome in English, to show to the players: {@code White wins on time}, {@code Draw by stalemate}. */
    String description();

    /**
     * One side won.
     *
     * @param winner the side that won
     * @param reason how it won
     */
    record Win(Color winner, WinReason reason) implements Outcome {
        /** Creates a win. */
        public Win {
            Objects.requireNonNull(winner, "winner");
            Objects.requireNonNull(reason, "reason");
        }

        @Override
        public String result() {
            return winner == Color.WHITE ? "1-0" : "0-1";
        }

        @Override
        public String description() {
            String side = winner == Color.WHITE ? "White" : "Black";
            return switch (reason) {
                case CHECKMATE -> side + " wins by checkmate";
                case RESIGNATION -> side + " wins by resignation";
                case TIMEOUT -> side + " wins on time";
            };
        }

        @Override
        public int hashCode() {
            return Objects.hash(winner.name(), reason.name()); // an enum's own hash differs from one JVM to the next
        }
    }

    /**
     * Neither side won.
     *
     * @param reason why the game was drawn
     */
    record Draw(DrawReason reason) implements Outcome {
        /** Creates a draw. */
        public Draw {
            Objects.requireNonNull(reason, "reason");
        }

        @Override
        public String result() {
            return "1/2-1/2";
        }

        @Override
        public String description() {
            return switch (reason) {
                case INSUFFICIENT_MATERIAL -> "Draw by insufficient material";
                case PERPETUAL_CHECK -> "Draw by perpetual check";
                case STALEMATE -> "Draw by stalemate";
                case THREEFOLD_REPETITION -> "Draw by threefold repetition";
                case FIFTY_MOVES -> "Draw by the fifty-move rule";
                case AGREEMENT -> "Draw by agreement";
                case FIVEFOLD_REPETITION -> "Draw by fivefold repetition";
                case SEVENTY_FIVE_MOVES -> "Draw by the seventy-five-move rule";
                case DEAD_POSITION -> "Draw because neither side can mate";
                case OPPONENT_CANNOT_MATE ->
                    "Draw because the opponent of the player who resigned or ran out of time cannot mate";
            };
        }

        @Override
        public int hashCode() {
            return reason.name().hashCode();
        }
    }
}
