package dev.sissa.chess.tablebase;

/**
 * The result of best play for the side to move when the halfmove clock is counted, from worst to best. It has two values
 * more than {@link Wdl}, because a table may round a distance down by one ply, and that ply may be the one that decides.
 */
public enum WdlWithClock {
    /** The opponent can force mate before the fifty-move rule applies. */
    LOSS,
    /** The opponent can force mate, and the tables cannot tell whether the fifty-move rule saves the game. */
    LOSS_OR_BLESSED_LOSS,
    /** The opponent can force mate, but the fifty-move rule saves the game. */
    BLESSED_LOSS,
    /** Neither side can force mate. */
    DRAW,
    /** The side to move can force mate, but not before the fifty-move rule applies. */
    CURSED_WIN,
    /** The side to move can force mate, and the tables cannot tell whether the fifty-move rule prevents it. */
    WIN_OR_CURSED_WIN,
    /** The side to move can force mate before the fifty-move rule applies. */
    WIN;

    /** The result where the clock changes nothing. */
    static WdlWithClock of(Wdl result) {
        return switch (result) {
            case LOSS -> LOSS;
            case BLESSED_LOSS -> BLESSED_LOSS;
            case DRAW -> DRAW;
            case CURSED_WIN -> CURSED_WIN;
            case WIN -> WIN;
        };
    }
}
