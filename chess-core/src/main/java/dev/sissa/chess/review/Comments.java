package dev.sissa.chess.review;

import dev.sissa.chess.pgn.PgnNode;
import java.util.ArrayList;
import java.util.List;

/** Adds a piece of text to a node's comments, and takes it out again. */
final class Comments {
    private Comments() {}

    static boolean has(PgnNode node, String text) {
        return node.comments().stream().anyMatch(comment -> comment.contains(text));
    }

    /** The text joins the last comment, because some readers take only one after a move. It is not added twice. */
    static PgnNode plus(PgnNode node, String text) {
        if (has(node, text)) {
            return node;
        }
        List<String> comments = new ArrayList<>(node.comments());
        comments.add(comments.isEmpty() ? text : comments.remove(comments.size() - 1) + " " + text);
        return node.withComments(comments);
    }

    static PgnNode minus(PgnNode node, String text) {
        return has(node, text)
                ? node.withComments(node.comments().stream()
                        .map(comment -> comment.replace(text, ""))
                        .toList())
                : node;
    }
}
