package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.text.Results;
import java.util.Map;
import java.util.Optional;

/** Says in English how a live game ended. */
final class EndingSentence {
    private static final Outcome CANNOT_MATE = new Outcome.Draw(DrawReason.OPPONENT_CANNOT_MATE);

    private static final Map<Termination, String> MANNERS = Map.of(
            Termination.NORMAL, "",
            Termination.UNKNOWN, "",
            Termination.TIME_FORFEIT, " on time",
            Termination.ABANDONED, " by abandonment",
            Termination.ADJUDICATION, " by adjudication",
            Termination.RULES_INFRACTION, " by forfeit");

    private EndingSentence() {}

    static String of(Ending ending) {
        Termination termination = ending.termination();
        // A record can give another result than the board does.
        Optional<Outcome> outcome = ending.outcome().filter(end -> end.result().equals(ending.result()));
        Color player = ending.player().orElse(null);
        if (player != null && ending.result().equals(Results.DRAW)) {
            String spared = ", but " + name(player.opposite()) + " cannot mate";
            if (termination.equals(Termination.TIME_FORFEIT)) {
                return name(player) + " ran out of time" + spared;
            }
            if (termination.equals(Termination.ABANDONED)) {
                return name(player) + " left the game" + spared;
            }
            if (outcome.equals(Optional.of(CANNOT_MATE))) {
                return name(player) + " resigned" + spared;
            }
        }
        if (ending.result().equals(Results.UNKNOWN) && termination.equals(Termination.ABANDONED)) {
            return "The game was aborted";
        }
        return outcome.map(Outcome::description)
                .orElseGet(() -> score(ending) + MANNERS.getOrDefault(termination, " (" + termination + ")"));
    }

    private static String score(Ending ending) {
        return switch (ending.result()) {
            case Results.DRAW -> "Draw";
            case Results.DOUBLE_FORFEIT -> "Both players lose";
            case Results.UNKNOWN -> "The game ended without a result";
            default -> name(ending.winner().orElseThrow()) + " wins";
        };
    }

    private static String name(Color player) {
        return player == Color.WHITE ? "White" : "Black";
    }
}
