package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.notation.algebraic.PieceLetters;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.games.GameFinder;
import dev.sissa.chess.pgn.games.PlayingRules;
import dev.sissa.chess.pgn.input.Characters;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Location;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How PGN is read. Nothing about a file is guessed: its charset, its compression and its language are yours to name.
 *
 * <pre>{@code
 * PgnOptions options = PgnOptions.defaults().withLanguage(Locale.GERMAN).withSalvage(true);
 * PgnGame game = PgnGame.parse("1. Sf3 d5 2. Ke3 Dd6 *", options);
 * System.out.println(game.moves() + " " + game.warnings().get(0).token()); // => [g1f3, d7d5] Ke3
 * }</pre>
 */
public final class PgnOptions implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final PgnOptions DEFAULTS =
            new PgnOptions(StandardCharsets.UTF_8.name(), Algebraic.standard(), Locale.ENGLISH, true, false, 1);

    /** For text that the library wrote itself. */
    static final PgnOptions OWN_TEXT = DEFAULTS.withLimitFactor(Integer.MAX_VALUE);

    private final String charset;
    private final Algebraic notation;

    /** It is null in a stored copy. */
    private final transient @Nullable Locale language;

    private final boolean paragraphs;
    private final boolean salvage;
    private final int limitFactor;

    private PgnOptions(
            String charset,
            Algebraic notation,
            @Nullable Locale language,
            boolean paragraphs,
            boolean salvage,
            int limitFactor) {
        this.charset = charset;
        this.notation = notation;
        this.language = language;
        this.paragraphs = paragraphs;
        this.salvage = salvage;
        this.limitFactor = limitFactor;
    }

    /** Returns UTF-8, English piece letters, comments with their paragraphs, no salvage, and the usual limits. */
    public static PgnOptions defaults() {
        return DEFAULTS;
    }

    /** Returns a copy that decodes bytes in this charset. Older files are mostly in ISO-8859-1 or windows-1252. */
    @CheckReturnValue
    public PgnOptions withCharset(Charset newCharset) {
        return new PgnOptions(newCharset.name(), notation, language, paragraphs, salvage, limitFactor);
    }

    /**
     * Returns a copy that reads the piece letters of a language, and figurines, but no others. Games are written in
     * English all the same.
     *
     * @throws IllegalArgumentException for a language that {@link Algebraic#of} does not know
     */
    @CheckReturnValue
    public PgnOptions withLanguage(Locale newLanguage) {
        return new PgnOptions(charset, Algebraic.of(newLanguage), newLanguage, paragraphs, salvage, limitFactor);
    }

    /**
     * Returns a copy in which an empty line within a comment is kept, as two line feeds, or becomes a space like all other
     * whitespace. It is written as an empty line again.
     */
    @CheckReturnValue
    public PgnOptions withParagraphs(boolean kept) {
        return new PgnOptions(charset, notation, language, kept, salvage, limitFactor);
    }

    /**
     * Returns a copy that repairs a bad game or keeps what is sound of it, with a warning for each repair and each loss; or
     * one that refuses the game. A sound game is read in the same way by both.
     *
     * <ul>
     *   <li>An ambiguous move is read as the only one with which the next moves of its line can be played. The search
     *       ends after 2,000 moves, numbers and annotations.
     *   <li>A comment with nested or stray braces is read up to its last brace, which may be up to 4,096 characters on.
     *       Where the words before a stray brace could be moves, the move numbers decide.
     *   <li>A line ends before a bad move, or at a doubt that cannot be settled in those ways.
     *   <li>Moves after a jump in the numbers are kept, although the positions may then not be those of the game.
     *   <li>Bytes that do not decode become U+FFFD, and a bad tag, NAG or parenthesis is left out.
     * </ul>
     *
     * <p>An unknown variant, a bad FEN and a game past a limit are still errors.
     */
    @CheckReturnValue
    public PgnOptions withSalvage(boolean salvaging) {
        return new PgnOptions(charset, notation, language, paragraphs, salvaging, limitFactor);
    }

    /**
     * Returns a copy that takes games so many times as large. The usual limits, for 1, are 1,000 levels of variation,
     * 1,000,000 moves, 16,000,000 characters, and 500,000 tags, comments, NAGs and variations together. A game within
     * them fits a heap of 256 MB.
     *
     * @throws IllegalArgumentException if the factor is below 1
     */
    @CheckReturnValue
    public PgnOptions withLimitFactor(int factor) {
        if (factor < 1) {
            throw new IllegalArgumentException("The factor for the limits must be at least 1, not " + factor);
        }
        return new PgnOptions(charset, notation, language, paragraphs, salvage, factor);
    }

    /** Returns the charset in which bytes are decoded. */
    public Charset charset() {
        return Charset.forName(charset);
    }

    /**
     * Returns the language whose piece letters are read. Only the letters are stored and compared, so a stored copy may
     * name another language that has the same ones.
     */
    public Locale language() {
        return language != null
                ? language
                : PieceLetters.LANGUAGES.stream()
                        .map(Locale::forLanguageTag)
                        .filter(candidate -> Algebraic.of(candidate).equals(notation))
                        .findFirst()
                        .orElse(Locale.ROOT);
    }

    /** Tells whether an empty line within a comment is kept. */
    public boolean paragraphs() {
        return paragraphs;
    }

    /** Tells whether a bad game is repaired or cut, and not refused. */
    public boolean salvage() {
        return salvage;
    }

    /** Returns how many times as large as usual a game may be. */
    public int limitFactor() {
        return limitFactor;
    }

    GameFinder finder(Characters characters, Location start, long firstNumber, long games) {
        return new GameFinder(characters, start, firstNumber, games, new Limits(limitFactor), salvage);
    }

    PlayingRules playingRules() {
        return new PlayingRules(notation, paragraphs, NullMoveException::refused);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnOptions options && parts().equals(options.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(charset, notation, paragraphs, salvage, limitFactor);
    }

    @Override
    public String toString() {
        return "PgnOptions[" + charset + ", " + notation + ", paragraphs=" + paragraphs + ", salvage=" + salvage
                + ", limitFactor=" + limitFactor + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(charset, notation, paragraphs, salvage, WholeNumber.of(limitFactor));
    }

    @JsonCreator
    private static PgnOptions fromJson(Json json) {
        return new PgnOptions(
                        Charset.forName(required(json.charset(), "charset")).name(),
                        required(json.notation(), "notation"),
                        null,
                        required(json.paragraphs(), "paragraphs"),
                        required(json.salvage(), "salvage"),
                        1)
                .withLimitFactor(asInt(json.limitFactor(), "limitFactor"));
    }

    @JsonForm
    @JsonInclude
    private record Json(
            String charset, Algebraic notation, Boolean paragraphs, Boolean salvage, WholeNumber limitFactor) {}
}
