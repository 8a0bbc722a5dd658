package dev.sissa.chess.tablebase;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.text.Results;

/** The result of best play for the side to move, from worst to best. */
public enum Wdl {
    /** The opponent can force mate within the fifty-move rule. */
    LOSS,
    /** The opponent can force mate, but the fifty-move rule saves the game. */
    BLESSED_LOSS,
    /** Neither side can force mate. */
    DRAW,
    /** The side to move can force mate, but not within the fifty-move rule. */
    CURSED_WIN,
    /** The side to move can force mate within the fifty-move rule. */
    WIN;

    /** Returns the same result as the other side sees it. */
    @CheckReturnValue
    public Wdl opposite() {
        return switch (this) {
            case LOSS -> WIN;
            case BLESSED_LOSS -> CURSED_WIN;
            case DRAW -> DRAW;
            case CURSED_WIN -> BLESSED_LOSS;
            case WIN -> LOSS;
        };
    }

    /** Returns the result as PGN writes it, to adjudicate a game. What the fifty-move rule saves is a draw. */
    public String toResult(Color sideToMove) {
        return switch (sideToMove.equals(Color.WHITE) ? this : opposite()) {
            case WIN -> Results.WHITE_WINS;
            case LOSS -> Results.BLACK_WINS;
            case BLESSED_LOSS, DRAW, CURSED_WIN -> Results.DRAW;
        };
    }
}
