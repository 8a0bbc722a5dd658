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
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.text.OneLine;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that was repaired, ignored or found doubtful in a game that could still be read.
 *
 * @param line the line on which the token starts, counted from 1; 0 if the warning comes from an edit and not from a text
 * @param column the column in which it starts, counted from 1
 * @param token the text concerned, or its beginning if it is long
 * @param explanation what was wrong and what became of it, in English
 * @param kind what kind of problem it is, by which a job can count or choose warnings
 */
public record PgnWarning(long line, int column, String token, String explanation, PgnProblem kind)
        implements ChessValue {
    /** Creates a warning. A kind that is null, as in a warning that release 2.0.0 stored, is found from the explanation. */
    public PgnWarning(long line, int column, String token, String explanation, @Nullable PgnProblem kind) {
        this.line = line;
        this.column = column;
        this.token = token;
        this.explanation = explanation;
        this.kind = kind != null ? kind : StoredProblems.kindOf(explanation);
    }

    /** Creates a warning from the parts that release 2.0.0 stored, and finds its kind from the explanation. */
    public PgnWarning(long line, int column, String token, String explanation) {
        this(line, column, token, explanation, null);
    }

    static PgnWarning of(Problem problem) {
        return new PgnWarning(
                problem.location().line(),
                problem.location().column(),
                problem.token(),
                problem.explanation() + problem.advice(),
                PgnProblem.valueOf(problem.kind().name()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(line, column, token, explanation, kind.name());
    }

    /** Returns the warning and its place on one line. */
    @Override
    public String toString() {
        return OneLine.of(Problem.describe(line, column, token, explanation));
    }

    @JsonValue
    private Json toJson() {
        return new Json(WholeNumber.of(line), WholeNumber.of(column), token, explanation, kind);
    }

    @JsonCreator
    private static PgnWarning fromJson(Json json) {
        return new PgnWarning(
                asLong(orZero(json.line()), "line"),
                asInt(orZero(json.column()), "column"),
                orEmpty(json.token()),
                orEmpty(json.explanation()),
                json.kind());
    }

    @JsonForm
    private record Json(
            @Nullable WholeNumber line,
            @Nullable WholeNumber column,
            @Nullable String token,
            @Nullable String explanation,
            @Nullable PgnProblem kind) {}
}
