package dev.sissa.chess.pgn.tags;

import dev.sissa.chess.NotationException;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the Variant tag says, of the games that the library plays. */
enum Variant {
    UNSTATED,
    STANDARD,
    CHESS_960;

    /** Some servers name the speed or the kind of start there. */
    private static final Set<String> STANDARD_NAMES = names("standard normal regular classical classic orthodox fide"
            + " western international ordinary none default fromposition fromfen setup customposition thematic odds"
            + " handicap bullet lightning blitz rapid untimed correspondence");

    private static final Set<String> CHESS_960_NAMES = names(
            "960 9lx fischer fischerandom fischerrandom fischer960 schach960 frc dfrc doublefischerrandom wildfr freestyle");

    private static Set<String> names(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }

    /** Refuses any other variant. */
    static Variant of(@Nullable String tag) {
        if (tag == null) {
            return UNSTATED;
        }
        StringBuilder letters = new StringBuilder();
        tag.codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        String name = letters.toString().toLowerCase(Locale.ROOT).replaceFirst("^chess|chess$", "");
        if (CHESS_960_NAMES.contains(name)) {
            return CHESS_960;
        }
        if (!name.isEmpty() && !STANDARD_NAMES.contains(name)) {
            throw new NotationException(
                    "Variant tag", "this variant is not supported, only standard chess and Chess960", tag, 0);
        }
        return letters.length() == 0 ? UNSTATED : STANDARD;
    }
}
