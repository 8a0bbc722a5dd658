package dev.sissa.chess.live;

/** Why a {@link LiveGame} or a {@link ChessClock} refused an action. */
public enum LiveRefusalReason {
    /** The game has ended. */
    GAME_OVER("the game is over"),
    /** The instant is before that of the last action. */
    EARLIER_INSTANT("the instant is before the last action"),
    /** The player is not to move. */
    NOT_YOUR_TURN("it is the opponent's move"),
    /** The clock is paused. */
    PAUSED("the clock is paused"),
    /** The clock is not paused. */
    NOT_PAUSED("the clock is not paused"),
    /** The player has made no move since the clock was started. */
    NOTHING_TO_TAKE_BACK("the player has made no move to take back"),
    /** No proposal of the opponent stands: none was made, or it was declined or has lapsed. */
    NO_TAKE_BACK_PROPOSAL("the opponent proposes no take-back; a proposal lapses when either player moves"),
    /** The opponent's proposal must be answered first. */
    TAKE_BACK_PENDING("the opponent's proposal of a take-back is not answered yet"),
    /** The game has 100,000 plies, which is the most that a live game holds. */
    TOO_LONG("a live game holds at most 100,000 plies");

    final String explanation;

    LiveRefusalReason(String explanation) {
        this.explanation = explanation;
    }
}
