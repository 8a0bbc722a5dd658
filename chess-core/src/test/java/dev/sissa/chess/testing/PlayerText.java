package dev.sissa.chess.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.regex.Pattern;

/** Checks words that are meant for a player. */
public final class PlayerText {
    /** Constants, names in camel case, calls, lists, FEN, UCI moves, and the words of the library's own trade. */
    private static final Pattern NOT_FOR_PLAYERS = Pattern.compile(
            "^$|(?!FEN|PNBRQ|[KQ][RNB]P|UCI|EPD|PGN|NAG|JSON|UTF|ISO)\\b[A-Z]{3}|_"
                    + "|[a-z]{2}[A-Z]|\\w\\(|\\[\\w+,|\\w+/\\w+/|[a-h]\\d[a-h]\\d|rulebook|\\bpl(y|ies)\\b|instant|thread|search|null");

    private PlayerText() {}

    public static void assertFit(String text) {
        assertFalse(NOT_FOR_PLAYERS.matcher(text).find(), text);
    }
}
