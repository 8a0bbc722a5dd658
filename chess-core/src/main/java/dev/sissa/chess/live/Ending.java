package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.packing.JsonForm;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link LiveGame} ended: the {@link Outcome} of its game, with what a record of competition adds, which is the
 * {@link Termination} and the player whom it concerns.
 */
public final class Ending implements ChessValue {
    private static final long serialVersionUID = 1L;

    private static final Outcome CANNOT_MATE = new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE);

    /** The outcome's result. It is a field because it is a part of the serial form. */
    private final String result;

    private final Termination termination;
    private final @Nullable Color player;
    private final Outcome outcome;

    Ending(Outcome outcome, Termination termination, @Nullable Color player) {
        this.result = outcome.result();
        this.termination = Objects.requireNonNull(termination, "termination");
        this.player = player;
        this.outcome = outcome;
    }

    /** The ending of which nothing is known but its outcome. */
    static Ending of(Outcome outcome) {
        boolean losersDoing = outcome instanceof Outcome.Win win
                && EnumSet.of(WinReason.RESIGNATION, WinReason.TIMEOUT, WinReason.ABANDONMENT, WinReason.FORFEIT)
                        .contains(win.reason());
        return new Ending(
                outcome,
                Termination.of(outcome),
                losersDoing ? ((Outcome.Win) outcome).winner().opposite() : null);
    }

    /** The ending that a record gives. If it says that a flag fell in a drawn game, that was the flag of the side to move. */
    static Ending recorded(Outcome outcome, Termination termination, Color sideToMove) {
        Ending implied = of(outcome);
        if (termination.equals(Termination.UNKNOWN)) {
            return implied;
        }
        boolean drawnOnTime = outcome instanceof Outcome.Draw && termination.isAboutTime();
        return new Ending(outcome, termination, drawnOnTime ? sideToMove : implied.player);
    }

    /** The player whose flag fell, if one did. */
    Optional<Color> latePlayer() {
        boolean onTime = outcome instanceof Outcome.Draw
                ? termination.isAboutTime()
                : Termination.of(outcome).equals(Termination.TIME_FORFEIT);
        return onTime ? player() : Optional.empty();
    }

    /** Returns {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}; {@code 0-0} if both lose; or {@code *} for no result. */
    public String result() {
        return result;
    }

    /** Returns the player who won, if one did. */
    public Optional<Color> winner() {
        return outcome instanceof Outcome.Win win ? Optional.of(win.winner()) : Optional.empty();
    }

    /** Returns why the game stopped. */
    public Termination termination() {
        return termination;
    }

    /** Returns the one player who resigned, ran out of time, left, forfeited or claimed, even if the game is drawn. */
    public Optional<Color> player() {
        return Optional.ofNullable(player);
    }

    /** Returns what {@link Game#outcome()} does for the live game's game, so it is never empty. */
    public Optional<Outcome> outcome() {
        return Optional.of(outcome);
    }

    /** Returns the ending in English, to show to the players: {@code White ran out of time, but Black cannot mate}. */
    public String description() {
        if (player != null && outcome.equals(CANNOT_MATE)) {
            String deed = termination.equals(Termination.ABANDONED)
                    ? " left the game"
                    : termination.isAboutTime() ? " ran out of time" : " resigned";
            return player.title() + deed + ", but " + player.opposite().title() + " cannot mate";
        }
        if (outcome instanceof Outcome.NoResult && termination.equals(Termination.ABANDONED)) {
            return "The game was aborted";
        }
        boolean hasReason = !Termination.of(outcome).equals(Termination.UNKNOWN);
        return hasReason ? outcome.description() : outcome.description() + termination.manner();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Ending ending
                && outcome.equals(ending.outcome)
                && termination.equals(ending.termination)
                && player == ending.player;
    }

    @Override
    public int hashCode() {
        return Objects.hash(outcome, termination);
    }

    /** Returns the result and the description. */
    @Override
    public String toString() {
        return result + " " + description();
    }

    /** In a stream of 1.1.0 the outcome may be missing or contradict the result, and is then derived from the result. */
    private Object readResolve() {
        return outcome != null && outcome.result().equals(result)
                ? this
                : new Ending(termination.outcome(result, player), termination, player);
    }

    @JsonValue
    private Json toJson() {
        return new Json(outcome, termination, player, description());
    }

    @JsonCreator
    private static Ending fromJson(Json json) {
        return new Ending(
                required(json.outcome(), "outcome"), required(json.termination(), "termination"), json.player());
    }

    @JsonForm
    private record Json(
            Outcome outcome,
            Termination termination,
            @Nullable Color player,
            @Nullable String description) {}
}
