package dev.sissa.chess.game;

/** Why a {@link Game} refused an action. */
public enum RefusalReason {
    /** The game has ended. */
    GAME_OVER,
    /** Under the game's rulebook this kind of draw does not come by a claim. */
    NOT_CLAIMABLE,
    /** Only the player to move may make this claim. */
    NOT_YOUR_TURN,
    /** The move that was declared with the claim would mate. */
    DECLARED_MOVE_MATES,
    /** The condition of the claim is not met. */
    UNFOUNDED_CLAIM,
    /** No draw offer stands: none was made, or it was declined or has lapsed. */
    NO_DRAW_OFFER,
    /** The rulebook allows no agreement before a later move. */
    TOO_EARLY_TO_AGREE,
    /** The thread was interrupted before the search that the ruling needs was over. The interrupt stays set. */
    INTERRUPTED
}
