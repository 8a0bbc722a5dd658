package dev.sissa.chess.promises;

import static com.fasterxml.jackson.annotation.JsonTypeInfo.As.PROPERTY;
import static com.fasterxml.jackson.annotation.JsonTypeInfo.As.WRAPPER_ARRAY;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import dev.sissa.chess.Position;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.game.Game;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.json.JsonMapper;

/** Values read back under the settings that frameworks give to Jackson. */
class MapperSettingsTest {
    private static final List<JsonTypeInfo.As> PLACES_OF_IDS = List.of(PROPERTY, WRAPPER_ARRAY);

    /** An application's own class, whose field tells Jackson nothing about the value. */
    static class Cached {
        public Object value;
    }

    private interface Copier {
        Object copy(Object value) throws Exception;
    }

    private static void assertCopies(List<Object> values, Copier copier) {
        assertAll(values.stream()
                .map(value -> () ->
                        assertEquals(value, copier.copy(value), value.getClass().getName())));
    }

    private static Cached cached(Object value) {
        Cached cached = new Cached();
        cached.value = value;
        return cached;
    }

    private static List<Object> valuesAndLists() {
        Game game = Game.start().play("e4 d5");
        Position position = game.position();
        List<Object> values = new ArrayList<>(JsonTest.VALUES);
        values.addAll(List.of(SquareSet.empty(), game.moves(), game.positions(), game.sanMoves(), game.legalMoves()));
        values.addAll(List.of(position.legalMoves(), position.legalCaptures()));
        return values;
    }

    @ParameterizedTest
    @EnumSource
    void defaultTypingInJackson2(ObjectMapper.DefaultTyping typing) {
        for (JsonTypeInfo.As place : PLACES_OF_IDS) {
            var validator = BasicPolymorphicTypeValidator.builder()
                    .allowIfSubType(Object.class)
                    .build();
            ObjectMapper mapper = new ObjectMapper().activateDefaultTyping(validator, typing, place);
            assertCopies(
                    valuesAndLists(),
                    value -> mapper.readValue(mapper.writeValueAsString(cached(value)), Cached.class).value);
        }
    }

    @ParameterizedTest
    @EnumSource
    void defaultTypingInJackson3(DefaultTyping typing) {
        for (JsonTypeInfo.As place : PLACES_OF_IDS) {
            var validator = tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator.builder()
                    .allowIfSubType(Object.class)
                    .build();
            JsonMapper mapper = JsonMapper.builder()
                    .activateDefaultTyping(validator, typing, place)
                    .build();
            assertCopies(
                    valuesAndLists(),
                    value -> mapper.readValue(mapper.writeValueAsString(cached(value)), Cached.class).value);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NON_NULL", "NON_ABSENT", "NON_EMPTY", "NON_DEFAULT"})
    @Tag("slow")
    void fieldsThatAreLeftOut(JsonInclude.Include inclusion) {
        ObjectMapper second = new ObjectMapper().setDefaultPropertyInclusion(inclusion);
        JsonMapper third = JsonMapper.builder()
                .changeDefaultPropertyInclusion(all -> all.withValueInclusion(inclusion))
                .build();

        assertCopies(JsonTest.VALUES, value -> second.readValue(second.writeValueAsString(value), value.getClass()));
        assertCopies(JsonTest.VALUES, value -> third.readValue(third.writeValueAsString(value), value.getClass()));
    }

    @Test
    void namesInSnakeCase() {
        ObjectMapper mapper = new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

        assertCopies(JsonTest.VALUES, value -> mapper.readValue(mapper.writeValueAsString(value), value.getClass()));
    }
}
