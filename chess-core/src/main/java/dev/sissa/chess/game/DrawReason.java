package dev.sissa.chess.game;

/** Why a game was drawn. The {@link Rulebook} says which draws come by themselves and which must be claimed. */
public enum DrawReason {
    /**
     * The material allows no mate at all or, as a claim under the classic rules, cannot force one. Knight against
     * knight is not an automatic draw, since a mate is possible.
     */
    INSUFFICIENT_MATERIAL("by insufficient material"),
    /** One side checked all through a threefold repetition or, under the classic rules, can check without end. */
    PERPETUAL_CHECK("by perpetual check"),
    /** The side to move has no legal move and is not in check. */
    STALEMATE("by stalemate"),
    /** The same position has occurred three times. The starting position counts. */
    THREEFOLD_REPETITION("by threefold repetition"),
    /** Each side has made fifty moves with no capture or pawn move. The starting position's halfmove clock counts. */
    FIFTY_MOVES("by the fifty-move rule"),
    /** The players agreed. */
    AGREEMENT("by agreement"),
    /** The same position has occurred five times. */
    FIVEFOLD_REPETITION("by fivefold repetition"),
    /** Each side has made seventy-five moves with no capture or pawn move. */
    SEVENTY_FIVE_MOVES("by the seventy-five-move rule"),
    /**
     * Neither side can mate, or in a variant win, by any series of legal moves.
     *
     * <p>Three variants have such positions, as on Lichess. In Atomic, all pawns are locked, and there are otherwise
     * only kings and bishops of one side that can never reach a pawn. In Antichess, there are only bishops and locked
     * pawns, and the two sides stand on different colours. In Horde, every move of Black's stalemates White.
     */
    DEAD_POSITION("because neither side can mate"),
    /** A player resigned, left or ran out of time, but the opponent cannot mate, or in a variant cannot win. */
    OPPONENT_CANNOT_MATE("because the opponent of the player who resigned, left or ran out of time cannot win"),
    /** An arbiter decided the game. */
    ADJUDICATION("by adjudication"),
    /** A record gives the result, and no reason that the library knows. */
    UNKNOWN(""),
    /** In Racing Kings, both kings have reached the eighth rank. */
    RACE_TIED("because both kings have reached the eighth rank");

    /** What follows "Draw". Stored PGN holds these words. */
    final String manner;

    DrawReason(String manner) {
        this.manner = manner;
    }
}
