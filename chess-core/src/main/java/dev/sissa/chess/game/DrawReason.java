package dev.sissa.chess.game;

/** Why a game was drawn. The {@link Rulebook} says which draws come by themselves and which must be claimed. */
public enum DrawReason {
    /** The material allows no mate at all or, as a claim under the classic rules, cannot force one. */
    INSUFFICIENT_MATERIAL,
    /** One side checked all through a threefold repetition or, under the classic rules, can check without end. */
    PERPETUAL_CHECK,
    /** The side to move has no legal move and is not in check. */
    STALEMATE,
    /** The same position has occurred three times. */
    THREEFOLD_REPETITION,
    /** Each side has made fifty moves with no capture or pawn move. */
    FIFTY_MOVES,
    /** The players agreed. */
    AGREEMENT,
    /** The same position has occurred five times. */
    FIVEFOLD_REPETITION,
    /** Each side has made seventy-five moves with no capture or pawn move. */
    SEVENTY_FIVE_MOVES,
    /** Neither side can mate by any series of legal moves. */
    DEAD_POSITION,
    /** A player resigned or ran out of time, but the opponent cannot mate by any series of legal moves. */
    OPPONENT_CANNOT_MATE
}
