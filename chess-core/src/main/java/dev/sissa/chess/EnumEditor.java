package dev.sissa.chess;

import dev.sissa.chess.internal.NotOnAndroid;
import java.beans.PropertyEditorSupport;
import java.util.function.Function;

/**
 * Reads a constant as users spell it. Spring binds an enum only by its Java name, but when that fails it looks for a
 * JavaBeans editor that is named after the enum, so the names of the subclasses must not change.
 */
@NotOnAndroid("Only Spring loads it")
abstract class EnumEditor extends PropertyEditorSupport {
    private final Function<String, Enum<?>> parser;

    EnumEditor(Function<String, Enum<?>> parser) {
        this.parser = parser;
    }

    @Override
    public void setAsText(String text) {
        try {
            setValue(parser.apply(text));
        } catch (NotationException unreadable) {
            // Spring answers this exception with 400, and any other with 500.
            throw new IllegalArgumentException(unreadable.getMessage(), unreadable);
        }
    }
}
