package dev.sissa.chess;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.variant.VariantRules;
import java.util.Locale;
import java.util.Set;

/**
 * The games that a {@link Position} can belong to: standard chess, and the seven variants of Lichess. Chess960 is not one
 * of them, because every variant that has castling accepts its castling rights.
 *
 * <pre>{@code
 * Position position = Position.initial(Variant.parse("antichess")).apply(Move.parse("e2e3")).apply(Move.parse("b7b5"));
 * System.out.println(position.legalMoves()); // => [f1b5]
 * }</pre>
 */
public enum Variant {
    // Packed forms store the ordinal, so the order never changes.

    /** Standard chess and Chess960. */
    STANDARD("Standard", "standard"),
    /**
     * A captured piece goes into the captor's pocket, and can be dropped back onto the board in place of a move. There
     * is no fifty-move rule, and repetition looks back past captures.
     */
    CRAZYHOUSE("Crazyhouse", "crazyhouse"),
    /** A capture destroys the captor and all pieces but pawns around it. Exploding the enemy king wins. */
    ATOMIC("Atomic", "atomic"),
    /** Captures are compulsory, the king is an ordinary piece, and a player wins by having no move. */
    ANTICHESS("Antichess", "antichess"),
    /** White has 36 pawns and no king, and Black wins by capturing them all. */
    HORDE("Horde", "horde"),
    /** No move may give check, and the first king to reach the eighth rank wins. */
    RACING_KINGS("Racing Kings", "racingKings"),
    /** A king that reaches one of the four centre squares wins. */
    KING_OF_THE_HILL("King of the Hill", "kingOfTheHill"),
    /** Giving a third check wins. */
    THREE_CHECK("Three-check", "threeCheck");

    private static final String CHESS_960 = "chess960";
    private static final String FROM_POSITION = "fromposition";

    private static final Variant[] ALL = values();

    private final String title;
    private final String lichessKey;

    Variant(String title, String lichessKey) {
        this.title = title;
        this.lichessKey = lichessKey;
    }

    /**
     * Reads a name as PGN, Lichess, UCI or this enum spells it, without regard to case, spaces and punctuation.
     * {@code chess960} and {@code fromPosition} are standard chess. To count Chess960 games apart, read their Variant
     * tag, which also has spellings such as {@code Fischerandom}. Giveaway, Suicide and Losers have other rules than
     * Antichess, and are refused.
     *
     * @throws NotationException if the name is that of no variant here, such as {@code Bughouse}
     */
    @JsonCreator
    public static Variant parse(String name) {
        return switch (lettersOf(name)) {
            case "standard", "chess", CHESS_960, FROM_POSITION -> STANDARD;
            case "crazyhouse" -> CRAZYHOUSE;
            case "atomic" -> ATOMIC;
            case "antichess" -> ANTICHESS;
            case "horde" -> HORDE;
            case "racingkings" -> RACING_KINGS;
            case "kingofthehill" -> KING_OF_THE_HILL;
            case "threecheck", "3check" -> THREE_CHECK;
            default ->
                throw new NotationException(
                        "variant",
                        "this variant is not supported, only standard chess, Chess960, Crazyhouse, Atomic, Antichess,"
                                + " Horde, Racing Kings, King of the Hill and Three-check",
                        name,
                        0);
        };
    }

    /** Tells whether a name is one under which Lichess sends X-FEN. */
    static boolean impliesXFen(String name) {
        return Set.of(CHESS_960, FROM_POSITION).contains(lettersOf(name));
    }

    private static String lettersOf(String name) {
        StringBuilder letters = new StringBuilder();
        name.codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
        return letters.toString().toLowerCase(Locale.ROOT);
    }

    /** Returns the name that players and PGN's Variant tag use, such as {@code King of the Hill}. */
    public String title() {
        return title;
    }

    /** Returns the key that Lichess's API uses, such as {@code kingOfTheHill}. */
    @JsonValue
    public String lichessKey() {
        return lichessKey;
    }

    /** Returns the name that engines have for it in their option {@code UCI_Variant}, such as {@code 3check}. */
    public String uciName() {
        return switch (this) {
            case STANDARD -> "chess";
            case THREE_CHECK -> "3check";
            default -> lichessKey.toLowerCase(Locale.ROOT);
        };
    }

    static Variant of(VariantRules rules) {
        return ALL[rules.number];
    }

    /** Returns the rules, with empty pockets and no checks given. */
    VariantRules rules() {
        return VariantRules.of(ordinal());
    }
}
