package dev.sissa.chess.game;

import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;

import dev.sissa.chess.Color;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.text.OneLine;
import dev.sissa.chess.text.Results;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The JSON form of every kind of outcome. The description is for display, and is not read. */
@JsonForm
record JsonOutcome(
        String result,
        @Nullable Color winner,
        @Nullable String reason,
        @Nullable String description) {

    static JsonOutcome of(Outcome outcome) {
        if (outcome instanceof Outcome.Win win) {
            return new JsonOutcome(win.result(), win.winner(), win.reason().name(), win.description());
        }
        String reason = outcome instanceof Outcome.Draw draw ? draw.reason().name() : null;
        return new JsonOutcome(outcome.result(), null, reason, outcome.description());
    }

    <T extends Outcome> T toOutcome(Class<T> kind) {
        Outcome outcome = switch (required(result, "result")) {
            case Results.WHITE_WINS -> new Outcome.Win(Color.WHITE, reasonAmong(WinReason.values()));
            case Results.BLACK_WINS -> new Outcome.Win(Color.BLACK, reasonAmong(WinReason.values()));
            case Results.DRAW -> new Outcome.Draw(reasonAmong(DrawReason.values()));
            case Results.DOUBLE_FORFEIT -> new Outcome.DoubleForfeit();
            case Results.UNKNOWN -> new Outcome.NoResult();
            default ->
                throw new IllegalArgumentException(
                        "A result is 1-0, 0-1, 1/2-1/2, 0-0 or *, not " + OneLine.quote(result));
        };
        requireAgreement(winner, of(outcome).winner, "winner");
        requireAgreement(reason, of(outcome).reason, "reason");
        if (!kind.isInstance(outcome)) {
            throw new IllegalArgumentException("The result " + result + " is no " + kind.getSimpleName());
        }
        return kind.cast(outcome);
    }

    private <R extends Enum<R>> R reasonAmong(R[] reasons) {
        String name = required(reason, "reason");
        return Arrays.stream(reasons)
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The reason for " + result + " is one of "
                        + Arrays.toString(reasons) + ", not " + OneLine.quote(name)));
    }
}
