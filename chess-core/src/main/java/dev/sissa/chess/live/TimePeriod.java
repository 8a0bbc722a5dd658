package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.time.Duration;
import java.util.Objects;

/**
 * One period of a {@link TimeControl}.
 *
 * @param moves how many moves a player must make in it, or 0 for all that remain
 * @param time what the player gets when it begins
 * @param bonus what the player gets for each move
 * @param bonusTime the size of that bonus
 */
public record TimePeriod(int moves, Duration time, TimeBonus bonus, Duration bonusTime) implements ChessValue {
    /**
     * Creates a period.
     *
     * @throws IllegalArgumentException if a number is negative, a time is over 3,650 days, or {@code NONE} has a size
     */
    public TimePeriod {
        Objects.requireNonNull(bonus, "bonus");
        Nanos.of(time);
        if (Nanos.of(bonusTime) > 0 && bonus == TimeBonus.NONE) {
            throw new IllegalArgumentException("A bonus time of " + bonusTime + " needs a kind of bonus");
        }
        if (moves < 0) {
            throw new IllegalArgumentException("A period cannot have " + moves + " moves");
        }
    }

    /** The size of the bonus if it is of this kind, and else 0. */
    long nanosOf(TimeBonus kind) {
        return bonus == kind ? bonusTime.toNanos() : 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(moves, time, bonus.name(), bonusTime);
    }

    @JsonValue
    private Json toJson() {
        return new Json(WholeNumber.of(moves), time.toString(), bonus, bonusTime.toString());
    }

    @JsonCreator
    private static TimePeriod fromJson(Json json) {
        return new TimePeriod(
                asInt(json.moves(), "moves"),
                Duration.parse(required(json.time(), "time")),
                required(json.bonus(), "bonus"),
                Duration.parse(required(json.bonusTime(), "bonusTime")));
    }

    @JsonForm
    private record Json(WholeNumber moves, String time, TimeBonus bonus, String bonusTime) {}
}
