package dev.sissa.chess.game;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInt;
import static dev.sissa.chess.packing.WholeNumber.asLong;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Variant;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.tablebase.Endgames;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Objects;

/**
 * The rules by which a {@link Game} is refereed. Start from one of the four books and change one option at a time.
 *
 * <pre>{@code
 * Rulebook tournament = Rulebook.classic().withAgreementFromMove(13);
 * Rulebook italian = Rulebook.encyclopedie().withPawnPassing(PawnPassing.FREE);
 * System.out.println(Game.start(tournament).rulebook().hasClassicDraws()); // => true
 * System.out.println(italian.pawnRules().isQueenOnlyPromotion());          // => true
 * }</pre>
 *
 * <p>Budgets count nodes, not time, so a ruling is the same on every machine. A search that runs out of its budget
 * proves nothing: it grants no perpetual check, defeats no claim, and leaves a loss standing. At worst, one call about
 * claims runs one search for a perpetual check and three for a forced mate, and solves one built-in ending.
 * {@link Game#movesAllowingClaim} shares one search for a perpetual check among all moves, but may search twice for a
 * forced mate after each.
 */
@SuppressWarnings("serial") // no field is written: a SerialRulebook takes the place of the whole
public final class Rulebook implements ChessValue {
    private static final long serialVersionUID = 1L;

    static final int MIN_HORIZON = 3;

    private static final Searches DEFAULT_SEARCHES = new Searches(200_000, 1_000_000, MIN_HORIZON, 500_000);

    private static final Draws USUAL_DRAWS = new Draws(false, false, false);
    private static final Rulebook FIDE = new Rulebook(false, 2, PawnRules.modern(), USUAL_DRAWS, DEFAULT_SEARCHES);
    private static final Rulebook CLASSIC = new Rulebook(true, 1, PawnRules.modern(), USUAL_DRAWS, DEFAULT_SEARCHES);
    private static final Rulebook STRICT_CLASSIC =
            CLASSIC.withRepetitionByPlacement(true).withBuiltInEndgames(true);
    private static final Rulebook ENCYCLOPEDIE =
            CLASSIC.withPawnPassing(PawnPassing.FORBIDDEN).withQueenOnlyPromotion(true);

    private record Draws(boolean automaticOnesClaimable, boolean repetitionByPlacement, boolean builtInEndgames) {}

    private record Searches(long perpetualCheck, long forcedMate, int horizon, long helpmate) {}

    private final boolean classicDraws;
    private final int agreementFromMove;
    private final PawnRules pawnRules;
    private final Draws draws;
    private final Searches searches;

    private Rulebook(boolean classicDraws, int agreementFromMove, PawnRules pawnRules, Draws draws, Searches searches) {
        this.classicDraws = classicDraws;
        this.agreementFromMove = agreementFromMove;
        this.pawnRules = pawnRules;
        this.draws = draws;
        this.searches = searches;
    }

    /**
     * Returns the FIDE Laws of Chess of 2023, which are the default. The automatic draws are tested in this order:
     * stalemate, insufficient material, a dead position (Article 5.2.2), fivefold repetition and seventy-five moves
     * (9.6). Claims follow 9.2 and 9.3, offers 9.1 and 5.2.3, and time-outs and resignations 6.9 and 5.1.2.
     */
    public static Rulebook fide() {
        return FIDE;
    }

    /**
     * Returns the traditional printed rules. Only stalemate and insufficient material draw by themselves. A player may
     * also claim when the material cannot force mate, or on showing a perpetual check. Either player may claim after
     * fifty moves, unless the opponent has a forced mate. A draw may be agreed at any time.
     */
    public static Rulebook classic() {
        return CLASSIC;
    }

    /**
     * Returns {@link #classic()} with two draws taken to the letter: {@linkplain #withRepetitionByPlacement repetition
     * needs only the same placement}, and {@linkplain #withBuiltInEndgames a win in the built-in endgames}, however
     * long, defeats a claim of fifty moves.
     */
    public static Rulebook strictClassic() {
        return STRICT_CLASSIC;
    }

    /**
     * Returns chess as Diderot's Encyclopédie describes it: {@link #classic()}, but a pawn promotes only to a queen and
     * may not make its double step across a square that an enemy pawn attacks.
     */
    public static Rulebook encyclopedie() {
        return ENCYCLOPEDIE;
    }

    /** Tells whether draws follow {@link #classic()} and not {@link #fide()}. */
    public boolean hasClassicDraws() {
        return classicDraws;
    }

    /** Returns the first move number at which a draw may be offered or agreed. */
    public int agreementFromMove() {
        return agreementFromMove;
    }

    /** Returns the rules for passing and promotion, which the proofs also take. */
    public PawnRules pawnRules() {
        return pawnRules;
    }

    /** Returns the rule for a double step past an enemy pawn. */
    public PawnPassing pawnPassing() {
        return pawnRules.passing();
    }

    /** Tells whether a pawn promotes only to a queen. */
    public boolean isQueenOnlyPromotion() {
        return pawnRules.isQueenOnlyPromotion();
    }

    /** Tells whether the draws that would come by themselves, stalemate aside, wait for a claim. */
    public boolean areAutomaticDrawsClaimable() {
        return draws.automaticOnesClaimable();
    }

    /** Tells whether positions repeat whatever their castling rights and en passant captures. */
    public boolean isRepetitionByPlacement() {
        return draws.repetitionByPlacement();
    }

    /** Tells whether a win in {@link Endgames#builtIn()} defeats a claim of fifty moves under the classic rules. */
    public boolean usesBuiltInEndgames() {
        return draws.builtInEndgames();
    }

    /** Returns the most nodes that one search for a perpetual check may take. */
    public long perpetualCheckBudget() {
        return searches.perpetualCheck();
    }

    /** Returns the most nodes that one search for a forced mate may take. */
    public long forcedMateBudget() {
        return searches.forcedMate();
    }

    /** Returns the number of moves within which a forced mate defeats a claim under the classic rules. */
    public int forcedMateHorizon() {
        return searches.horizon();
    }

    /** Returns the most nodes spent, after a time-out or resignation, on whether the opponent can still mate. */
    public long helpmateBudget() {
        return searches.helpmate();
    }

    /**
     * Returns a copy in which a draw may be offered or agreed once the position's move number has reached this one.
     * That number is 2 under {@link #fide()} and otherwise 1; traditional tournaments used 13.
     *
     * @throws IllegalArgumentException if the number is below 1
     */
    @CheckReturnValue
    public Rulebook withAgreementFromMove(int moveNumber) {
        requireAtLeast(1, moveNumber, "The first move for agreement");
        return new Rulebook(classicDraws, moveNumber, pawnRules, draws, searches);
    }

    /**
     * Returns a copy with these rules for passing and promotion. Mate, stalemate, repetition and the proofs follow the
     * moves that these rules leave.
     */
    @CheckReturnValue
    public Rulebook withPawnRules(PawnRules newPawnRules) {
        Objects.requireNonNull(newPawnRules, "pawnRules");
        return new Rulebook(classicDraws, agreementFromMove, newPawnRules, draws, searches);
    }

    /** Returns a copy with this rule for a double step past an enemy pawn. */
    @CheckReturnValue
    public Rulebook withPawnPassing(PawnPassing passing) {
        return withPawnRules(PawnRules.of(passing, pawnRules.isQueenOnlyPromotion()));
    }

    /** Returns a copy in which a pawn promotes only to a queen, or to any of four pieces. */
    @CheckReturnValue
    public Rulebook withQueenOnlyPromotion(boolean queenOnly) {
        return withPawnRules(PawnRules.of(pawnRules.passing(), queenOnly));
    }

    /**
     * Returns a copy in which the draws that would come by themselves wait for a claim, or do not. With {@code true},
     * only checkmate and stalemate stop the moves, so a record that played on past a draw can be replayed.
     */
    @CheckReturnValue
    public Rulebook withAutomaticDrawsClaimable(boolean claimable) {
        return with(new Draws(claimable, isRepetitionByPlacement(), usesBuiltInEndgames()));
    }

    /**
     * Returns a copy in which a position repeats when the same pieces stand on the same squares with the same player to
     * move, or only when the castling rights and en passant captures agree as well.
     */
    @CheckReturnValue
    public Rulebook withRepetitionByPlacement(boolean byPlacement) {
        return with(new Draws(areAutomaticDrawsClaimable(), byPlacement, usesBuiltInEndgames()));
    }

    /**
     * Returns a copy in which the opponent's win in {@link Endgames#builtIn()} defeats a claim of fifty moves, or does
     * not. Only the classic rules let a win do that. The first such claim in an ending waits for it to be solved.
     */
    @CheckReturnValue
    public Rulebook withBuiltInEndgames(boolean used) {
        return with(new Draws(areAutomaticDrawsClaimable(), isRepetitionByPlacement(), used));
    }

    /**
     * Returns a copy with this budget for a search for a perpetual check, in place of 200,000. Each node takes an
     * estimated 400 bytes.
     *
     * @throws IllegalArgumentException if the budget is negative
     */
    @CheckReturnValue
    public Rulebook withPerpetualCheckBudget(long nodes) {
        requireAtLeast(0, nodes, "A budget");
        return with(new Searches(nodes, forcedMateBudget(), forcedMateHorizon(), helpmateBudget()));
    }

    /**
     * Returns a copy with this budget for a search for a forced mate, in place of 1,000,000.
     *
     * @throws IllegalArgumentException if the budget is negative
     */
    @CheckReturnValue
    public Rulebook withForcedMateBudget(long nodes) {
        requireAtLeast(0, nodes, "A budget");
        return with(new Searches(perpetualCheckBudget(), nodes, forcedMateHorizon(), helpmateBudget()));
    }

    /**
     * Returns a copy in which a forced mate within this many moves, in place of 3, defeats a claim under the classic
     * rules.
     *
     * @throws IllegalArgumentException if the number is below 3
     */
    @CheckReturnValue
    public Rulebook withForcedMateHorizon(int moves) {
        requireAtLeast(MIN_HORIZON, moves, "The horizon for forced mates");
        return with(new Searches(perpetualCheckBudget(), forcedMateBudget(), moves, helpmateBudget()));
    }

    /**
     * Returns a copy with this budget for the search that judges a time-out or resignation, in place of 500,000.
     *
     * @throws IllegalArgumentException if the budget is negative
     */
    @CheckReturnValue
    public Rulebook withHelpmateBudget(long nodes) {
        requireAtLeast(0, nodes, "A budget");
        return with(new Searches(perpetualCheckBudget(), forcedMateBudget(), forcedMateHorizon(), nodes));
    }

    /** The classic draws rest on searches and tables of standard chess, and the old pawn rules on its moves. */
    boolean canReferee(Variant variant) {
        return variant == Variant.STANDARD
                || (!classicDraws
                        && !isRepetitionByPlacement()
                        && !usesBuiltInEndgames()
                        && pawnRules.equals(PawnRules.modern()));
    }

    private Rulebook with(Draws newDraws) {
        return new Rulebook(classicDraws, agreementFromMove, pawnRules, newDraws, searches);
    }

    private Rulebook with(Searches newSearches) {
        return new Rulebook(classicDraws, agreementFromMove, pawnRules, draws, newSearches);
    }

    private static void requireAtLeast(int least, long value, String what) {
        if (value < least) {
            throw new IllegalArgumentException(what + " must be at least " + least + ", not " + value);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rulebook book
                && classicDraws == book.classicDraws
                && agreementFromMove == book.agreementFromMove
                && pawnRules.equals(book.pawnRules)
                && draws.equals(book.draws)
                && searches.equals(book.searches);
    }

    @Override
    public int hashCode() {
        return Objects.hash(classicDraws, agreementFromMove, pawnRules, draws, searches);
    }

    /** Returns the calls that build this rulebook, such as {@code Rulebook.classic().withAgreementFromMove(13)}. */
    @Override
    public String toString() {
        if (!classicDraws) {
            return "Rulebook.fide()" + changesFrom(FIDE);
        }
        if (isRepetitionByPlacement() && usesBuiltInEndgames()) {
            return "Rulebook.strictClassic()" + changesFrom(STRICT_CLASSIC);
        }
        return pawnRules.isQueenOnlyPromotion()
                ? "Rulebook.encyclopedie()" + changesFrom(ENCYCLOPEDIE)
                : "Rulebook.classic()" + changesFrom(CLASSIC);
    }

    private String changesFrom(Rulebook base) {
        return change("AgreementFromMove", base.agreementFromMove, agreementFromMove)
                + change("PawnPassing", base.pawnRules.passing(), pawnRules.passing())
                + change("QueenOnlyPromotion", base.pawnRules.isQueenOnlyPromotion(), pawnRules.isQueenOnlyPromotion())
                + change("AutomaticDrawsClaimable", base.areAutomaticDrawsClaimable(), areAutomaticDrawsClaimable())
                + change("RepetitionByPlacement", base.isRepetitionByPlacement(), isRepetitionByPlacement())
                + change("BuiltInEndgames", base.usesBuiltInEndgames(), usesBuiltInEndgames())
                + change("PerpetualCheckBudget", base.perpetualCheckBudget(), perpetualCheckBudget())
                + change("ForcedMateBudget", base.forcedMateBudget(), forcedMateBudget())
                + change("ForcedMateHorizon", base.forcedMateHorizon(), forcedMateHorizon())
                + change("HelpmateBudget", base.helpmateBudget(), helpmateBudget());
    }

    private static String change(String option, Object usual, Object value) {
        return value.equals(usual) ? "" : ".with" + option + "(" + value + ")";
    }

    private Object writeReplace() {
        return new SerialRulebook(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Rulebook is read only from its packed form");
    }

    @JsonValue
    private Json toJson() {
        return new Json(
                classicDraws,
                WholeNumber.of(agreementFromMove),
                pawnRules,
                areAutomaticDrawsClaimable(),
                isRepetitionByPlacement(),
                usesBuiltInEndgames(),
                WholeNumber.of(perpetualCheckBudget()),
                WholeNumber.of(forcedMateBudget()),
                WholeNumber.of(forcedMateHorizon()),
                WholeNumber.of(helpmateBudget()));
    }

    @JsonCreator
    private static Rulebook fromJson(Json json) {
        return (required(json.classicDraws(), "classicDraws") ? CLASSIC : FIDE)
                .withAgreementFromMove(asInt(json.agreementFromMove(), "agreementFromMove"))
                .withPawnRules(required(json.pawnRules(), "pawnRules"))
                .withAutomaticDrawsClaimable(required(json.automaticDrawsClaimable(), "automaticDrawsClaimable"))
                .withRepetitionByPlacement(required(json.repetitionByPlacement(), "repetitionByPlacement"))
                .withBuiltInEndgames(required(json.builtInEndgames(), "builtInEndgames"))
                .withPerpetualCheckBudget(asLong(json.perpetualCheckBudget(), "perpetualCheckBudget"))
                .withForcedMateBudget(asLong(json.forcedMateBudget(), "forcedMateBudget"))
                .withForcedMateHorizon(asInt(json.forcedMateHorizon(), "forcedMateHorizon"))
                .withHelpmateBudget(asLong(json.helpmateBudget(), "helpmateBudget"));
    }

    @JsonForm
    @JsonInclude
    private record Json(
            Boolean classicDraws,
            WholeNumber agreementFromMove,
            PawnRules pawnRules,
            Boolean automaticDrawsClaimable,
            Boolean repetitionByPlacement,
            Boolean builtInEndgames,
            WholeNumber perpetualCheckBudget,
            WholeNumber forcedMateBudget,
            WholeNumber forcedMateHorizon,
            WholeNumber helpmateBudget) {}
}
