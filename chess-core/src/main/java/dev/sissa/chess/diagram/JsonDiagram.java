package dev.sissa.chess.diagram;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON form of a diagram. */
@JsonForm
record JsonDiagram(
        Setup setup,
        Color bottom,
        @Nullable Boolean coordinates,
        WholeNumber pixels,
        @Nullable Move lastMove,
        @Nullable Square check,
        @Nullable List<Mark> marks,
        @Nullable String light,
        @Nullable String dark) {
    static JsonDiagram of(SerialDiagram parts) {
        return new JsonDiagram(
                parts.setup(),
                parts.bottom(),
                parts.coordinates(),
                WholeNumber.of(parts.pixels()),
                parts.lastMove(),
                parts.check(),
                parts.marks(),
                parts.light(),
                parts.dark());
    }

    Diagram toDiagram() {
        return new SerialDiagram(
                        required(setup, "setup"),
                        required(bottom, "bottom"),
                        Boolean.TRUE.equals(coordinates),
                        asInt(pixels, "pixels"),
                        lastMove,
                        check,
                        orEmpty(marks, "marks"),
                        dark == null ? light : required(light, "light"),
                        light == null ? dark : required(dark, "dark"))
                .toDiagram();
    }
}
