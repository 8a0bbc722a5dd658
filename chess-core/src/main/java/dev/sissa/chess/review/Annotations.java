package dev.sissa.chess.review;

import dev.sissa.chess.Move;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnCursor;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a review into its game, so that a review of that game's comments comes to the same judgements. */
final class Annotations {
    private Annotations() {}

    /** The evaluation in the comments before the first move. */
    static Optional<Evaluation> startEvaluation(PgnGame game) {
        return startComments(game).evaluation();
    }

    static PgnGame withStartEvaluation(PgnGame game, Evaluation evaluation) {
        List<String> comments = evaluated(startComments(game), evaluation).comments();
        return game.withMainLine(game.mainLine().withComments(comments));
    }

    /** Only a node reads and writes the commands in comments, and any move will do for it. */
    private static PgnNode startComments(PgnGame game) {
        return PgnNode.of(Move.parse("e2e4")).withComments(game.mainLine().comments());
    }

    /** The node's move if it is marked as an engine's choice, and else no move. */
    static List<Move> enginesChoice(PgnNode node) {
        return node.move().filter(move -> Comments.has(node, choiceMark(move))).stream()
                .toList();
    }

    private static String choiceMark(Move move) {
        return "[%bestmove " + move + "]";
    }

    /**
     * Writes the moves of a review into its game.
     *
     * @param earlier the same moves as the game's own evaluations judge them, which tells an earlier review's NAGs from a person's
     */
    static PgnGame withMoves(PgnGame game, List<ReviewedMove> moves, List<ReviewedMove> earlier) {
        PgnCursor cursor = game.cursor();
        for (int ply = 0; ply < moves.size(); ply++) {
            ReviewedMove move = moves.get(ply);
            cursor = cursor.next().orElseThrow();
            PgnNode node = cursor.node().orElseThrow();
            // The score of a drawn end is not written into a game that has no evaluation before it.
            boolean isLoneDrawScore = ply == moves.size() - 1
                    && move.evaluationBefore().isEmpty()
                    && node.evaluation().isEmpty()
                    && move.evaluation().equals(Optional.ofNullable(Opinion.DRAWN.evaluation()));
            if (move.evaluation().isPresent() && cursor.position().winner().isEmpty() && !isLoneDrawScore) {
                node = evaluated(node, move.evaluation().get());
            }
            PgnNode marked = move.hasBothEvaluations() ? judged(node, move, earlier.get(ply)) : node;
            cursor = cursor.withNode(unused -> marked).plusVariation(move.betterLine());
        }
        return cursor.game();
    }

    /** A node has room for one evaluation, so an earlier one is kept under another name. */
    private static PgnNode evaluated(PgnNode node, Evaluation evaluation) {
        Optional<Evaluation> old = node.evaluation();
        if (old.isEmpty()) {
            return node.withEvaluation(evaluation);
        }
        String depth = node.evaluationDepth().isPresent()
                ? "," + node.evaluationDepth().getAsInt()
                : "";
        return old.get().equals(evaluation)
                ? node
                : Comments.plus(node.withEvaluation(evaluation), "[%oldeval " + old.get() + depth + "]");
    }

    private static PgnNode judged(PgnNode node, ReviewedMove move, ReviewedMove earlier) {
        // An engine may see only after its own move that it was bad, and the evaluations alone would blame the player.
        boolean spared =
                move.judgement().isEmpty() && move.judgementByEvaluations().isPresent();
        String choice = choiceMark(node.move().orElseThrow());
        PgnNode marked = withNag(
                spared ? Comments.plus(node, choice) : Comments.minus(node, choice),
                move.judgement(),
                earlier.judgement());
        return WrittenExplanation.replace(
                marked, move.san(), move.explanation().map(text -> new Explanation(text, move.marks())));
    }

    private static PgnNode withNag(PgnNode node, Optional<Judgement> judgement, Optional<Judgement> earlier) {
        if (earlier.equals(judgement)) {
            return judgement.map(error -> node.plusNag(error.nag)).orElse(node);
        }
        List<Integer> nags = new ArrayList<>(node.nags());
        earlier.filter(rejected -> !Comments.has(node, personsMark(rejected)))
                .ifPresent(rejected -> nags.removeAll(List.of(rejected.nag)));
        PgnNode cleared = node.withNags(nags);
        return judgement
                .map(error -> nags.contains(error.nag)
                        ? Comments.plus(cleared, personsMark(error))
                        : cleared.plusNag(error.nag))
                .orElse(cleared);
    }

    /** Notes that a person gave this NAG before a review agreed with it, so that a later review does not take it away. */
    private static String personsMark(Judgement judgement) {
        return "[%ownnag " + judgement.nag + "]";
    }
}
