package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.BaseStream;

/** Compares two values by all that they tell, since {@code equals} may overlook a field that a copy has lost. */
final class Accessors {
    private Accessors() {}

    /** Calls each public method that takes nothing, or one constant of an enum, such as a colour or a square. */
    static void assertSameAnswers(Object value, Object copy) {
        assertEquals(value, copy);
        assertEquals(copy, value);
        Class<?> type = value instanceof List ? List.class : value.getClass();
        for (Method method : type.getMethods()) {
            if (Modifier.isStatic(method.getModifiers()) || method.getDeclaringClass() == Object.class) {
                continue;
            }
            for (Object[] arguments : argumentsFor(method)) {
                assertEquals(answer(method, value, arguments), answer(method, copy, arguments), method::toString);
            }
        }
    }

    private static List<Object[]> argumentsFor(Method method) {
        List<Object[]> choices = new ArrayList<>();
        if (method.getParameterCount() == 0) {
            choices.add(new Object[0]);
        } else if (method.getParameterCount() == 1 && method.getParameterTypes()[0].isEnum()) {
            for (Object constant : method.getParameterTypes()[0].getEnumConstants()) {
                choices.add(new Object[] {constant});
            }
        }
        return choices;
    }

    /** A refusal is an answer too, but an error such as a stack overflow fails the test. */
    private static Object answer(Method method, Object value, Object[] arguments) {
        try {
            return comparable(method.invoke(value, arguments));
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            return thrown.getCause().toString();
        } catch (Exception unexpected) {
            throw new AssertionError(method.toString(), unexpected);
        }
    }

    private static Object comparable(Object answer) throws Exception {
        if (answer instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        } else if (answer instanceof Object[] array) {
            return List.of(array);
        } else if (answer instanceof BaseStream<?, ?> stream) {
            return comparable(stream.iterator());
        } else if (answer instanceof Spliterator<?> spliterator) {
            return comparable(Spliterators.iterator(spliterator));
        } else if (answer instanceof Iterator<?> iterator) {
            List<Object> elements = new ArrayList<>();
            iterator.forEachRemaining(elements::add);
            return elements;
        } else if (answer instanceof AutoCloseable resource) {
            resource.close();
            return resource.getClass();
        }
        return answer;
    }
}
