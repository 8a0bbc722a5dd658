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
        return node.move().filter(move -> has(node, choiceMark(move))).stream().toList();
    }

    private static String choiceMark(Move move) {
        return "[%bestmove " + move + "]";
    }

    static PgnGame withMoves(PgnGame game, List<ReviewedMove> moves) {
        PgnCursor cursor = game.cursor();
        for (ReviewedMove move : moves) {
            cursor = cursor.next().orElseThrow();
            Optional<Evaluation> evaluation =
                    cursor.position().winner().isPresent() ? Optional.empty() : move.evaluation();
            cursor = cursor.withNode(node ->
                    judged(evaluation.map(after -> evaluated(node, after)).orElse(node), move));
            if (!move.betterLine().isEmpty()) {
                cursor = cursor.plusVariation(move.betterLine());
            }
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
                : plusCommand(node.withEvaluation(evaluation), "[%oldeval " + old.get() + depth + "]");
    }

    private static PgnNode judged(PgnNode node, ReviewedMove move) {
        Optional<Judgement> judgement = move.judgement();
        if (judgement.isPresent()) {
            return node.plusNag(judgement.get().nag);
        }
        // An engine may see only after its own move that it was bad, and the evaluations alone would blame the player.
        return move.judgementByEvaluations().isPresent()
                ? plusCommand(node, choiceMark(node.move().orElseThrow()))
                : node;
    }

    /** The command joins the last comment, because some readers take only one after a move. */
    private static PgnNode plusCommand(PgnNode node, String command) {
        if (has(node, command)) {
            return node;
        }
        List<String> comments = new ArrayList<>(node.comments());
        comments.add(comments.isEmpty() ? command : comments.remove(comments.size() - 1) + " " + command);
        return node.withComments(comments);
    }

    private static boolean has(PgnNode node, String command) {
        return node.comments().stream().anyMatch(comment -> comment.contains(command));
    }
}
