package dev.sissa.chess.live;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import dev.sissa.chess.text.Results;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Why a game stopped, as PGN's Termination tag says it. The constants are the standard's values. It is no enum, because
 * sites write their own words there, which are kept; compare it with {@link #equals}, which ignores case.
 */
public final class Termination implements ChessValue {
    /** By the rules of play: mate, resignation, or any of the draws. */
    public static final Termination NORMAL = new Termination("normal");

    /** A flag fell. */
    public static final Termination TIME_FORFEIT = new Termination("time forfeit");

    /** A player left, or the game was aborted. */
    public static final Termination ABANDONED = new Termination("abandoned");

    /** A third party decided the result. */
    public static final Termination ADJUDICATION = new Termination("adjudication");

    /** A player, or both, forfeited the game. */
    public static final Termination RULES_INFRACTION = new Termination("rules infraction");

    /** A player died. */
    public static final Termination DEATH = new Termination("death");

    /** Something unforeseen stopped the game. */
    public static final Termination EMERGENCY = new Termination("emergency");

    /** The game goes on. */
    public static final Termination UNTERMINATED = new Termination("unterminated");

    /** The record does not say. */
    public static final Termination UNKNOWN = new Termination("?");

    static final int LONGEST = 1 << 20;

    private static final long serialVersionUID = 1L;
    private static final Pattern GAPS = Pattern.compile("[\\p{Cc}\\p{Cs}" + Blanks.CLASS + "]+");
    private static final Pattern TIME = Pattern.compile("\\btime(out)?\\b");

    private final String text;

    private Termination(String text) {
        this.text = text;
    }

    /**
     * Returns the termination of any words, with each run of blanks as one space. No words are {@link #UNKNOWN}.
     *
     * @throws IllegalArgumentException if they are longer than 1 MB
     */
    @JsonCreator
    public static Termination of(String words) {
        if (words.length() > LONGEST) {
            throw new IllegalArgumentException("A termination is at most 1 MB long: " + OneLine.quote(words));
        }
        String text = GAPS.matcher(words).replaceAll(" ").trim();
        return text.isEmpty() ? UNKNOWN : new Termination(text);
    }

    /** Returns the standard's value for an outcome, or {@link #UNKNOWN} if the outcome gives no reason. */
    public static Termination of(Outcome outcome) {
        if (Objects.requireNonNull(outcome, "outcome") instanceof Outcome.Win win) {
            return switch (win.reason()) {
                case TIMEOUT -> TIME_FORFEIT;
                case ABANDONMENT -> ABANDONED;
                case FORFEIT -> RULES_INFRACTION;
                case ADJUDICATION -> ADJUDICATION;
                case UNKNOWN -> UNKNOWN;
                default -> NORMAL;
            };
        }
        if (outcome instanceof Outcome.Draw draw && draw.reason() != DrawReason.UNKNOWN) {
            return draw.reason() == DrawReason.ADJUDICATION ? ADJUDICATION : NORMAL;
        }
        return UNKNOWN;
    }

    /**
     * The outcome of a result that was reached in this way, and not by the rules of play. Packed live games depend on
     * it, so it must keep recognizing only the standard's values.
     *
     * @param player the one who left or forfeited, if that is known
     */
    Outcome outcome(String result, @Nullable Color player) {
        return switch (result) {
            case Results.WHITE_WINS -> new Outcome.Win(Color.WHITE, winReason());
            case Results.BLACK_WINS -> new Outcome.Win(Color.BLACK, winReason());
            case Results.DRAW -> new Outcome.Draw(drawReason(player));
            case Results.DOUBLE_FORFEIT -> new Outcome.DoubleForfeit();
            default -> new Outcome.NoResult();
        };
    }

    private WinReason winReason() {
        return switch (lowerCase()) {
            case "time forfeit" -> WinReason.TIMEOUT;
            case "abandoned" -> WinReason.ABANDONMENT;
            case "rules infraction" -> WinReason.FORFEIT;
            case "adjudication" -> WinReason.ADJUDICATION;
            default -> WinReason.UNKNOWN;
        };
    }

    private DrawReason drawReason(@Nullable Color player) {
        if (player != null && equals(ABANDONED)) {
            return DrawReason.OPPONENT_CANNOT_MATE;
        }
        return equals(ADJUDICATION) ? DrawReason.ADJUDICATION : DrawReason.UNKNOWN;
    }

    /** Whether the words of a drawn game say that a flag fell. */
    boolean isAboutTime() {
        return TIME.matcher(lowerCase()).find();
    }

    /** What to say after a result whose outcome gives no reason. */
    String manner() {
        return switch (lowerCase()) {
            case "normal", "?" -> "";
            case "time forfeit" -> " on time";
            case "abandoned" -> " by abandonment";
            case "rules infraction" -> " by forfeit";
            case "adjudication" -> " by adjudication";
            default -> " (" + text + ")";
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Termination termination && lowerCase().equals(termination.lowerCase());
    }

    @Override
    public int hashCode() {
        return lowerCase().hashCode();
    }

    private String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Returns the words as they were written. */
    @Override
    @JsonValue
    public String toString() {
        return text;
    }
}
