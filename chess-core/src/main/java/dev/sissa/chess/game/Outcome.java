package dev.sissa.chess.game;

import dev.sissa.chess.Color;
import java.io.Serializable;
import java.util.Objects;

/**
 * How a game ended: a {@link Win} or a {@link Draw}, with its one reason.
 *
 * <pre>{@code
 * Outcome outcome = Game.start().resign(Color.WHITE).outcome().orElseThrow();
 * if (outcome instanceof Outcome.Win win) {
 *     System.out.println(win.winner() + " " + win.reason()); // => BLACK RESIGNATION
 * }
 * }</pre>
 */
public sealed interface Outcome extends Serializable {
    /** Returns the result as PGN writes it: {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}. */
    String result();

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
    }
}
