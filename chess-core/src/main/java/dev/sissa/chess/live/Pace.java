package dev.sissa.chess.live;

/** How fast a game is, by the measure of the FIDE Laws: a player's time for 60 moves, with what each of them adds. */
public enum Pace {
    /** At most 10 minutes. */
    BLITZ,
    /** More than 10 minutes, and less than 60. */
    RAPID,
    /** 60 minutes or more. */
    STANDARD
}
