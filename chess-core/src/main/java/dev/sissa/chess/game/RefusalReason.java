package dev.sissa.chess.game;

/** Why a game, a live game or a clock refused an action. */
public enum RefusalReason {
    /** The game has ended. */
    GAME_OVER,
    /** Under the game's rules this kind of draw does not come by a claim. */
    NOT_CLAIMABLE,
    /** Only the player to move may move, or make this claim. */
    NOT_YOUR_TURN,
    /** The move that was declared with the claim would mate, or bring about a variant's own ending. */
    DECLARED_MOVE_MATES,
    /** The condition of the claim is not met. */
    UNFOUNDED_CLAIM,
    /** No draw offer stands: none was made, or it was declined or has lapsed. */
    NO_DRAW_OFFER,
    /** The rulebook allows no agreement before a later move. */
    TOO_EARLY_TO_AGREE,
    /** The thread was interrupted before the search that the ruling needs was over. The interrupt stays set. */
    INTERRUPTED,
    /** The instant is before that of the last action. */
    EARLIER_INSTANT,
    /** The clock is paused. */
    PAUSED,
    /** The clock is not paused. */
    NOT_PAUSED,
    /** The player has made no move since the clock was started. */
    NOTHING_TO_TAKE_BACK,
    /** There is no proposal of a take-back for this player to answer or withdraw. */
    NO_TAKE_BACK_PROPOSAL,
    /** The opponent's proposal of a take-back must be answered first. */
    TAKE_BACK_PENDING,
    /** The game has 100,000 plies, which is the most that a live game holds. */
    TOO_LONG
}
