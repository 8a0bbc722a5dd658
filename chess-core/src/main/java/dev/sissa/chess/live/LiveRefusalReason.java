package dev.sissa.chess.live;

/** Opens the constants that release 1.1.0 serialized. Each has a {@code RefusalReason} of the same name. */
enum LiveRefusalReason {
    GAME_OVER,
    EARLIER_INSTANT,
    NOT_YOUR_TURN,
    PAUSED,
    NOT_PAUSED,
    NOTHING_TO_TAKE_BACK,
    NO_TAKE_BACK_PROPOSAL,
    TAKE_BACK_PENDING,
    TOO_LONG
}
