package dev.sissa.chess.promises;

import static dev.sissa.chess.promises.Accessors.assertSameAnswers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Library;
import dev.sissa.chess.testing.Serialization;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Every value can travel to another JVM, and be a key there. */
class ValuesTest {
    static Stream<Named<Object>> values() {
        return Values.all().stream().map(value -> Named.of(value.getClass().getSimpleName(), value));
    }

    /** Without its line, Kryo recurses once for each move and each variation, so the manual promises nothing for these two. */
    static Stream<Named<Object>> valuesOfUsualDepth() {
        List<Object> deep = List.of(Values.longGame(), Values.deepLine());
        return values().filter(value -> !deep.contains(value.getPayload()));
    }

    @ParameterizedTest
    @MethodSource("values")
    void survivesJavaSerialization(Object value) throws Exception {
        assertSameAnswers(value, Serialization.read(Serialization.write(value)));
    }

    @ParameterizedTest
    @MethodSource("values")
    void survivesKryoWithItsLine(Object value) {
        Kryo kryo = kryo();
        kryo.addDefaultSerializer(ChessValue.class, JavaSerializer.class);
        // A shuffle sends on what it received, so a copy must travel as well as the original.
        assertSameAnswers(value, copy(kryo, copy(kryo, value)));
    }

    @ParameterizedTest
    @MethodSource("values")
    void survivesKryo5AsTheManualSetsItUp(Object value) {
        var kryo = new com.esotericsoftware.kryo.kryo5.Kryo();
        kryo.setRegistrationRequired(false);
        kryo.addDefaultSerializer(ChessValue.class, com.esotericsoftware.kryo.kryo5.serializers.JavaSerializer.class);
        var out = new com.esotericsoftware.kryo.kryo5.io.Output(1024, -1);
        kryo.writeClassAndObject(out, value);

        assertSameAnswers(value, kryo.readClassAndObject(new com.esotericsoftware.kryo.kryo5.io.Input(out.toBytes())));
    }

    @ParameterizedTest
    @MethodSource("valuesOfUsualDepth")
    void withoutTheLineKryoIsRightOrLoud(Object value) {
        Object copy;
        try {
            copy = copy(kryo(), value);
        } catch (RuntimeException loud) {
            assertFalse(value instanceof Move || value instanceof Position, "moves and positions need no line");
            assertTrue(isKnownLimitOfKryo(value, loud), loud::toString);
            return;
        }
        assertSameAnswers(value, copy);
    }

    private static boolean isKnownLimitOfKryo(Object value, Throwable failure) {
        if (failure.getCause() != null) {
            return isKnownLimitOfKryo(value, failure.getCause());
        }

        if (failure instanceof NullPointerException) {
            // Kryo takes a list of legal moves for an ordinary collection, and tries to fill one that no constructor
            // has set up.
            return value instanceof List;
        }
        // Kryo can neither set the fields of a record nor fill an immutable collection, and the JDK says so.
        return failure instanceof UnsupportedOperationException
                && failure.getStackTrace()[0]
                        .getClassName()
                        .matches("sun.misc.Unsafe|java.util.*Collections.*|java.util.AbstractList");
    }

    /** As Spark sets it up: it makes objects without their constructors. */
    private static Kryo kryo() {
        Kryo kryo = new Kryo();
        kryo.setInstantiatorStrategy(new Kryo.DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
        return kryo;
    }

    private static Object copy(Kryo kryo, Object value) {
        Output out = new Output(1024, -1);
        kryo.writeClassAndObject(out, value);
        return kryo.readClassAndObject(new Input(out.toBytes()));
    }

    /** Classes that are loaded again have new enum constants, with other identities, as in another JVM. */
    @Test
    void hashCodesAreTheSameInEveryJvm() throws Exception {
        URL[] classes = Stream.of(Position.class, Values.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader elsewhere = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
            List<?> theirs = (List<?>)
                    elsewhere.loadClass(Values.class.getName()).getMethod("all").invoke(null);
            List<Object> ours = Values.all();
            for (int i = 0; i < ours.size(); i++) {
                assertEquals(
                        ours.get(i).hashCode(),
                        theirs.get(i).hashCode(),
                        ours.get(i).getClass().getName());
            }
        }
    }

    @Test
    void everyPublicKindIsAChessValueAndIsTriedHere() {
        Set<String> tried = Values.all().stream()
                .filter(ChessValue.class::isInstance)
                .map(value -> value.getClass().getName())
                .collect(Collectors.toSet());
        List<String> untried = Library.publicTypes()
                .filter(type -> type.tryGetMethod("equals", Object.class).isPresent())
                .map(JavaClass::getName)
                .filter(name -> !tried.contains(name))
                .toList();
        assertEquals(List.of(), untried);
    }
}
