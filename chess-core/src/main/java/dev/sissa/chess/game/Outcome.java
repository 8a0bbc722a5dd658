package dev.sissa.chess.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.text.Results;
import java.util.Objects;

/**
 * How a game ended: a {@link Win} or a {@link Draw}, with its one reason; a {@link DoubleForfeit}; or {@link NoResult}.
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
    /** Returns {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}; {@code 0-0} if both lose; or {@code *} for no result. */
    default String result() {
        if (this instanceof Win win) {
            return win.winner() == Color.WHITE ? Results.WHITE_WINS : Results.BLACK_WINS;
        }
        if (this instanceof Draw) {
            return Results.DRAW;
        }
        return this instanceof DoubleForfeit ? Results.DOUBLE_FORFEIT : Results.UNKNOWN;
    }

    /** Returns the outcome in English, to show to the players: {@code White wins on time}, {@code Draw by stalemate}. */
    default String description() {
        if (this instanceof Win win) {
            return ((win.winner() == Color.WHITE ? "White wins " : "Black wins ") + win.reason().manner).trim();
        }
        if (this instanceof Draw draw) {
            return ("Draw " + draw.reason().manner).trim();
        }
        return this instanceof DoubleForfeit ? "Both players lose" : "The game ended without a result";
    }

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
        public int hashCode() {
            return Objects.hash(winner.name(), reason.name()); // an enum's own hash differs from one JVM to the next
        }

        @JsonCreator
        private static Win fromJson(JsonOutcome json) {
            return json.toOutcome(Win.class);
        }
    }

    /**
     * Each side got half a point.
     *
     * @param reason why the game was drawn
     */
    record Draw(DrawReason reason) implements Outcome {
        /** Creates a draw. */
        public Draw {
            Objects.requireNonNull(reason, "reason");
        }

        @Override
        public int hashCode() {
            return reason.name().hashCode();
        }

        @JsonCreator
        private static Draw fromJson(JsonOutcome json) {
            return json.toOutcome(Draw.class);
        }
    }

    /** Both sides lost. */
    record DoubleForfeit() implements Outcome {
        @JsonCreator
        private static DoubleForfeit fromJson(JsonOutcome json) {
            return json.toOutcome(DoubleForfeit.class);
        }
    }

    /** The game was aborted or annulled, and counts for neither side. */
    record NoResult() implements Outcome {
        @JsonCreator
        private static NoResult fromJson(JsonOutcome json) {
            return json.toOutcome(NoResult.class);
        }
    }

    @JsonValue
    private JsonOutcome toJson() {
        return JsonOutcome.of(this);
    }

    @JsonCreator
    private static Outcome fromJson(JsonOutcome json) {
        return json.toOutcome(Outcome.class);
    }
}
