package dev.sissa.chess.diagram;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a stream or JSON holds in place of a {@link Diagram}. Stored streams depend on the names of this record and its parts. */
record SerialDiagram(
        Setup setup,
        Color bottom,
        boolean coordinates,
        int pixels,
        @Nullable Move lastMove,
        @Nullable Square check,
        List<Mark> marks,
        @Nullable String light,
        @Nullable String dark)
        implements Serializable {
    private Object readResolve() {
        return toDiagram();
    }

    Diagram toDiagram() {
        Diagram diagram = Diagram.of(setup)
                .withOrientation(bottom)
                .withCoordinates(coordinates)
                .withSize(pixels)
                .withMarks(marks);
        // The streams of release 1.1.0 have no colours.
        diagram = light == null || dark == null ? diagram : diagram.withSquareColors(light, dark);
        diagram = lastMove == null ? diagram : diagram.withLastMove(lastMove);
        return check == null ? diagram : diagram.withCheck(check);
    }
}
