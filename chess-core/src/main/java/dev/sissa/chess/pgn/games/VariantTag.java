package dev.sissa.chess.pgn.games;

import dev.sissa.chess.NotationException;
import dev.sissa.chess.Variant;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the Variant tag says about the rules of a game, and about the castling rights in its FEN tag. */
public record VariantTag(Variant variant, Castling castling) {
    /** Whether {@code KQkq} in the FEN tag are rights of Chess960. */
    public enum Castling {
        UNSTATED,
        STANDARD,
        CHESS_960
    }

    private static final VariantTag UNSTATED = new VariantTag(Variant.STANDARD, Castling.UNSTATED);
    private static final VariantTag STANDARD = new VariantTag(Variant.STANDARD, Castling.STANDARD);

    /** Some servers name the speed in the tag. */
    private static final Set<String> STANDARD_NAMES = names("standard normal regular classical classic orthodox fide"
            + " western international ordinary none default bullet lightning blitz rapid untimed correspondence");

    /** These say that the game has a start of its own, and nothing about how it castles. */
    private static final Set<String> SETUP_NAMES = names("fromfen setup customposition thematic odds handicap");

    /** Lichess writes the FEN tag of such a game as X-FEN. */
    private static final String FROM_POSITION = "fromposition";

    private static final Set<String> CHESS_960_NAMES = names(
            "960 9lx fischer fischerandom fischerrandom fischer960 schach960 frc dfrc doublefischerrandom wildfr freestyle");

    private static Set<String> names(String spaced) {
        return Set.of(spaced.split(" ", -1));
    }

    /**
     * Reads the value of the tag, which is null if the game has none.
     *
     * @throws NotationException if it names a variant that the library does not play
     */
    public static VariantTag parse(@Nullable String tag) {
        if (tag == null) {
            return UNSTATED;
        }
        if (tag.equals(Variant.STANDARD.title())) {
            return STANDARD;
        }
        StringBuilder letters = new StringBuilder();
        tag.codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        String name = letters.toString().toLowerCase(Locale.ROOT).replaceFirst("^chess|(?<!^anti)chess$", "");
        if (CHESS_960_NAMES.contains(name) || name.equals(FROM_POSITION)) {
            return new VariantTag(Variant.STANDARD, Castling.CHESS_960);
        }
        if (SETUP_NAMES.contains(name)) {
            return UNSTATED;
        }
        if (name.isEmpty() || STANDARD_NAMES.contains(name)) {
            return letters.length() == 0 ? UNSTATED : STANDARD;
        }
        String rules = name.replaceFirst("960$", "");
        try {
            return new VariantTag(Variant.parse(rules), rules.equals(name) ? Castling.UNSTATED : Castling.CHESS_960);
        } catch (NotationException unknown) {
            // This fails too, and its message quotes the name as it was written.
            return new VariantTag(Variant.parse(tag), Castling.UNSTATED);
        }
    }
}
