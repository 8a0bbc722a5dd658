package dev.sissa.chess.notation;

import dev.sissa.chess.Move;
import org.junit.jupiter.params.converter.TypedArgumentConverter;

/** Converts a column of a test's table. JUnit does that by itself only for a type with a single factory from text. */
final class ToMove extends TypedArgumentConverter<String, Move> {
    ToMove() {
        super(String.class, Move.class);
    }

    @Override
    protected Move convert(String uci) {
        return uci == null ? null : Move.parse(uci);
    }
}
