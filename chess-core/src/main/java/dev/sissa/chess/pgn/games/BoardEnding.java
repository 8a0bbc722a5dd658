package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.text.Results;
import org.jspecify.annotations.Nullable;

/** An end of the game that the last position shows: a mate, a stalemate, or the ending of a variant. */
public record BoardEnding(String result, String description) {
    /** The ending of a position, or null if there are legal moves. */
    public static @Nullable BoardEnding of(Position end) {
        if (!end.isVariantEnd() && !(end.isCheck() ? end.isCheckmate() : end.isStalemate())) {
            return null;
        }
        Color winner = end.winner().orElse(null);
        String rules = " by the rules of " + end.variant().title();
        if (winner == null) {
            return new BoardEnding(
                    Results.DRAW, end.isVariantEnd() ? "the game is drawn" + rules : "the game ends in stalemate");
        }
        String deed = end.isVariantEnd() ? " has won" + rules : " has mated";
        return new BoardEnding(winner == Color.WHITE ? Results.WHITE_WINS : Results.BLACK_WINS, winner.title() + deed);
    }
}
