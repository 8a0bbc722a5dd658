package dev.sissa.chess.text;

import java.util.regex.Pattern;

/** Finds the words for a player in a message for a programmer. */
public final class Explanations {
    /** A last clause or sentence that names a Java type or method, such as {@code ; a PgnReader reads several}. */
    private static final Pattern ADVICE =
            Pattern.compile("[;.] [^;]*?(?:[a-z]\\.[a-z]{2,}[A-Z(]|[a-z]{2}[A-Z][a-z]).*");

    private Explanations() {}

    /** Returns the description of a problem without the advice about the API that may follow it. */
    public static String withoutAdvice(String problem) {
        return ADVICE.matcher(problem).replaceFirst("");
    }
}
