package dev.sissa.chess.live;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import java.util.Locale;
import java.util.regex.Pattern;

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

    private final String text;

    private Termination(String text) {
        this.text = text;
    }

    /**
     * Returns the termination of any words, with each run of blanks as one space. No words are {@link #UNKNOWN}.
     *
     * @throws IllegalArgumentException if they are longer than 1 MB
     */
    public static Termination of(String words) {
        if (words.length() > LONGEST) {
            throw new IllegalArgumentException("A termination is at most 1 MB long: " + OneLine.quote(words));
        }
        String text = GAPS.matcher(words).replaceAll(" ").trim();
        return text.isEmpty() ? UNKNOWN : new Termination(text);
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
    public String toString() {
        return text;
    }
}
