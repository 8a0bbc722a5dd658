package dev.sissa.chess.live;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.packing.JsonForm;

/** Where a {@link LiveGame} or a {@link ChessClock} departs from the defaults. Each option is off until it is set. */
public final class LiveOptions implements ChessValue {
    private static final long serialVersionUID = 1L;

    // Stored games hold these bits.
    private static final int AUTOMATIC_DRAWS = 1;
    private static final int CLAIMS_BY_EITHER_PLAYER = 2;
    private static final int FREE_FIRST_MOVES = 4;
    private static final int INCREMENT_IN_ADVANCE = 8;
    static final int ALL = 15;

    final int bits;

    LiveOptions(int bits) {
        this.bits = bits;
    }

    /** Returns the options in which draws are claimed as the rulebook says, and the clock runs from the start. */
    public static LiveOptions defaults() {
        return new LiveOptions(0);
    }

    /** Returns a copy in which threefold repetition and fifty moves end the game as soon as they could be claimed. */
    @CheckReturnValue
    public LiveOptions withAutomaticDraws(boolean on) {
        return with(AUTOMATIC_DRAWS, on);
    }

    /** Returns a copy in which the player who is not to move may claim threefold repetition and fifty moves too. */
    @CheckReturnValue
    public LiveOptions withClaimsByEitherPlayer(boolean on) {
        return with(CLAIMS_BY_EITHER_PLAYER, on);
    }

    /** Returns a copy in which the clocks start only after each side's first move, which earns no increment. */
    @CheckReturnValue
    public LiveOptions withFreeFirstMoves(boolean on) {
        return with(FREE_FIRST_MOVES, on);
    }

    /** Returns a copy in which each move's increment is on the clock before the move, as on FIDE's clocks. */
    @CheckReturnValue
    public LiveOptions withIncrementInAdvance(boolean on) {
        return with(INCREMENT_IN_ADVANCE, on);
    }

    /** Tells whether threefold repetition and fifty moves end the game without a claim. */
    public boolean hasAutomaticDraws() {
        return has(AUTOMATIC_DRAWS);
    }

    /** Tells whether the player who is not to move may claim those two draws. */
    public boolean hasClaimsByEitherPlayer() {
        return has(CLAIMS_BY_EITHER_PLAYER);
    }

    /** Tells whether the clocks start only after each side's first move. */
    public boolean hasFreeFirstMoves() {
        return has(FREE_FIRST_MOVES);
    }

    /** Tells whether each move's increment is added before the move. */
    public boolean hasIncrementInAdvance() {
        return has(INCREMENT_IN_ADVANCE);
    }

    private LiveOptions with(int option, boolean on) {
        return new LiveOptions(on ? bits | option : bits & ~option);
    }

    private boolean has(int option) {
        return (bits & option) != 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LiveOptions options && bits == options.bits;
    }

    @Override
    public int hashCode() {
        return bits;
    }

    @Override
    public String toString() {
        return "LiveOptions[automaticDraws=" + hasAutomaticDraws() + ", claimsByEitherPlayer="
                + hasClaimsByEitherPlayer() + ", freeFirstMoves=" + hasFreeFirstMoves() + ", incrementInAdvance="
                + hasIncrementInAdvance() + "]";
    }

    @JsonValue
    private Json toJson() {
        return new Json(hasAutomaticDraws(), hasClaimsByEitherPlayer(), hasFreeFirstMoves(), hasIncrementInAdvance());
    }

    @JsonCreator
    private static LiveOptions fromJson(Json json) {
        return defaults()
                .withAutomaticDraws(required(json.automaticDraws(), "automaticDraws"))
                .withClaimsByEitherPlayer(required(json.claimsByEitherPlayer(), "claimsByEitherPlayer"))
                .withFreeFirstMoves(required(json.freeFirstMoves(), "freeFirstMoves"))
                .withIncrementInAdvance(required(json.incrementInAdvance(), "incrementInAdvance"));
    }

    @JsonForm
    @JsonInclude
    private record Json(
            Boolean automaticDraws, Boolean claimsByEitherPlayer, Boolean freeFirstMoves, Boolean incrementInAdvance) {}
}
