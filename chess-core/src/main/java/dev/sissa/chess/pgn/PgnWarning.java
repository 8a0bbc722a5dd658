package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.asLong;
import static dev.sissa.chess.packing.WholeNumber.orZero;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.text.OneLine;
import org.jspecify.annotations.Nullable;

/**
 * Something that was repaired, ignored or found doubtful in a game that could still be read.
 *
 * @param line the line on which the token starts, counted from 1; 0 if the warning comes from an edit and not from a text
 * @param column the column in which it starts, counted from 1
 * @param token the text concerned, or its beginning if it is long
 * @param explanation what was wrong and what became of it, in English
 */
public record PgnWarning(long line, int column, String token, String explanation) implements ChessValue {
    static PgnWarning of(Problem problem) {
        return new PgnWarning(
                problem.location().line(), problem.location().column(), problem.token(), problem.explanation());
    }

    /** Returns the warning and its place on one line. */
    @Override
    public String toString() {
        return OneLine.of(new Problem(new Location(0, line, column), token, explanation).toString());
    }

    @JsonValue
    private Json toJson() {
        return new Json(WholeNumber.of(line), WholeNumber.of(column), token, explanation);
    }

    @JsonCreator
    private static PgnWarning fromJson(Json json) {
        return new PgnWarning(
                asLong(orZero(json.line()), "line"),
                asInt(orZero(json.column()), "column"),
                orEmpty(json.token()),
                orEmpty(json.explanation()));
    }

    @JsonForm
    private record Json(
            @Nullable WholeNumber line,
            @Nullable WholeNumber column,
            @Nullable String token,
            @Nullable String explanation) {}
}
