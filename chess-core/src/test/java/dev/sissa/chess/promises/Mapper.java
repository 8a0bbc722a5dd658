package dev.sissa.chess.promises;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import tools.jackson.databind.json.JsonMapper;

/** Each major version of Jackson, with no set-up. */
enum Mapper {
    JACKSON_2,
    JACKSON_3;

    private static final ObjectMapper SECOND = new ObjectMapper();
    private static final JsonMapper THIRD = new JsonMapper();

    String write(Object value) {
        try {
            return this == JACKSON_2 ? SECOND.writeValueAsString(value) : THIRD.writeValueAsString(value);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Object read(String json, Type type) {
        try {
            return this == JACKSON_2
                    ? SECOND.readValue(json, SECOND.constructType(type))
                    : THIRD.readValue(json, THIRD.constructType(type));
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
