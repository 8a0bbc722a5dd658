package dev.sissa.chess.review;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.Evaluation;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Lichess's formulas for the accuracy of a move and of a player. */
final class Accuracy {
    private Accuracy() {}

    static double ofMove(double fallInWinPercent) {
        return fallInWinPercent <= 0
                ? 100
                : clamp(
                        103.1668100711649 * Math.exp(-0.04354415386753951 * fallInWinPercent) - 2.166924740191411,
                        0,
                        100);
    }

    /**
     * The mean of two means of the player's moves. The harmonic mean stresses the worst moves, and the weighted mean those
     * that were made while the evaluation swung. The player has at least one move with an accuracy.
     */
    static double ofPlayer(Color player, @Nullable Evaluation start, List<ReviewedMove> moves) {
        List<Double> percentages = new ArrayList<>();
        if (start != null) {
            percentages.add(start.winPercent(player));
        }
        int seen = percentages.size();
        moves.forEach(move -> move.evaluation().ifPresent(after -> percentages.add(after.winPercent(player))));
        int window = Math.min((int) clamp(moves.size() / 10.0, 2, 8), percentages.size());

        int count = 0;
        double reciprocals = 0;
        double weighted = 0;
        double weights = 0;
        for (ReviewedMove move : moves) {
            seen += move.evaluation().isPresent() ? 1 : 0;
            OptionalDouble accuracy = move.accuracy();
            if (move.player() == player && accuracy.isPresent()) {
                int end = Math.max(seen, window);
                double weight = clamp(standardDeviation(percentages.subList(end - window, end)), 0.5, 12);
                count++;
                reciprocals += 1 / Math.max(accuracy.getAsDouble(), 1);
                weighted += weight * accuracy.getAsDouble();
                weights += weight;
            }
        }
        // Rounding can take the mean of perfect moves a little above 100.
        return Math.min((count / reciprocals + weighted / weights) / 2, 100);
    }

    private static double standardDeviation(List<Double> values) {
        double mean = values.stream().mapToDouble(value -> value).sum() / values.size();
        return Math.sqrt(
                values.stream().mapToDouble(value -> Math.pow(value - mean, 2)).sum() / values.size());
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }
}
