package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.diagram.Diagram;
import dev.sissa.chess.engine.SearchLimit;
import dev.sissa.chess.testing.Library;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever option can be set can be read, so that nobody has to parse {@code toString()}. */
class OptionsTest {
    /** A value of each type of options, so that a new one is tried as soon as it is among the {@link Values}. */
    static Stream<Object> options() {
        List<Object> values = Values.all();
        return Library.publicTypes()
                .filter(type -> type.getSimpleName().matches(".*Options|.*Format|Rulebook|SearchLimit|Algebraic"))
                .map(JavaClass::reflect)
                .map(type ->
                        values.stream().filter(type::isInstance).findFirst().orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("options")
    void everyWithHasAGetterThatReturnsWhatItSets(Object options) throws ReflectiveOperationException {
        List<Method> setters = Stream.of(options.getClass().getMethods())
                .filter(method -> method.getName().matches("with[A-Z].*"))
                .toList();
        assertFalse(setters.isEmpty());
        for (Method setter : setters) {
            Method getter = getterOf(setter).orElseThrow(() -> new AssertionError(setter + " has no getter"));
            Object present = getter.invoke(options);
            if (present instanceof Boolean on) {
                assertEquals(!on, getter.invoke(setter.invoke(options, !on)), setter::toString);
            }
            if (getter.getReturnType() == setter.getParameterTypes()[0]) {
                assertEquals(options, setter.invoke(options, present), setter::toString);
            } else {
                assertTrue(
                        present instanceof Optional<?> || present instanceof OptionalInt,
                        getter + " does not return what " + setter + " takes");
            }
        }
    }

    private static Optional<Method> getterOf(Method setter) {
        String name = "(?i)(is|are|has|uses|)" + setter.getName().substring("with".length());
        return Stream.of(setter.getDeclaringClass().getMethods())
                .filter(method ->
                        method.getParameterCount() == 0 && method.getName().matches(name))
                .findFirst();
    }

    @Test
    void aSearchLimitTellsItsOptions() {
        Duration minute = Duration.ofMinutes(1);
        List<Move> moves = List.of(Move.parse("e2e4"));
        SearchLimit plain = SearchLimit.clocks(minute, minute, Duration.ZERO, Duration.ZERO);
        SearchLimit limit = plain.withLines(3).withMoves(moves).withMovesToGo(7);

        assertEquals(
                List.of(OptionalInt.of(3), Optional.of(moves), OptionalInt.of(7)),
                List.of(limit.lines(), limit.moves(), limit.movesToGo()));
        assertTrue(plain.lines().isEmpty()
                && plain.moves().isEmpty()
                && plain.movesToGo().isEmpty());
    }

    @Test
    void aDiagramCanBeRebuiltFromItsGetters() {
        Diagram diagram = Diagram.of(Position.initial())
                .withOrientation(Color.BLACK)
                .withCoordinates(false)
                .withSize(90)
                .withSquareColors("#fff", "#123")
                .withLastMove(Move.parse("e2e4"))
                .withCheck(Square.E8)
                .withMark(Square.D4);

        assertEquals(
                diagram,
                Diagram.of(diagram.setup())
                        .withOrientation(diagram.orientation())
                        .withCoordinates(diagram.hasCoordinates())
                        .withSize(diagram.size())
                        .withSquareColors(
                                diagram.squareColors().get(0),
                                diagram.squareColors().get(1))
                        .withLastMove(diagram.lastMove().orElseThrow())
                        .withCheck(diagram.check().orElseThrow())
                        .withMarks(diagram.marks()));
    }
}
