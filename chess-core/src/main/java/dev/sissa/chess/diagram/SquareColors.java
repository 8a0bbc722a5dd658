package dev.sissa.chess.diagram;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.text.Blanks;
import java.util.Locale;
import java.util.regex.Pattern;

/** The colours of the squares. They are written into SVG as they are, so nothing but a hexadecimal colour is taken. */
record SquareColors(String light, String dark) {
    private static final Pattern HEX_COLOR = Pattern.compile("#(?:\\p{XDigit}{3}){1,2}");

    static final SquareColors DEFAULT = new SquareColors("#f1e7d0", "#87a5a8");

    SquareColors {
        light = checked(light);
        dark = checked(dark);
    }

    private static String checked(String color) {
        String stripped = Blanks.strip(color);
        if (!HEX_COLOR.matcher(stripped).matches()) {
            throw new NotationException(
                    "colour", "expected # and three or six hexadecimal digits, such as #b58863", color, 0);
        }
        return stripped.toLowerCase(Locale.ROOT);
    }
}
