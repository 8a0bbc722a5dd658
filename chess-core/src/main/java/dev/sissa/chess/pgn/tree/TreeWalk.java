package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.pgn.games.Movetext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Goes through a tree in the order of its text. It keeps its own stack, so depth is no danger. */
public final class TreeWalk {
    private static final int MAIN = -1;

    /** A line that goes on after a move once the variations of that move are closed. */
    private record Interrupted(Node node, int nesting, Queue<Node> siblings) {}

    private TreeWalk() {}

    public static void send(Node root, Movetext.Listener listener) {
        Deque<Interrupted> outer = new ArrayDeque<>();
        sendComments(root.ply().comments(), listener);
        // The move that was sent last, its nesting among its siblings, and those of them that are still to come.
        Node last = root;
        int nesting = MAIN;
        @Nullable Queue<Node> siblings = null;
        while (true) {
            if (siblings != null && !siblings.isEmpty() && siblings.element().nesting() > nesting) {
                outer.push(new Interrupted(last, nesting, siblings));
                last = siblings.remove();
                nesting = last.nesting();
                listener.openVariation();
                sendComments(last.before(), listener);
                sendPly(last.ply(), listener);
            } else if (last.next() != null) {
                siblings = last.alternatives().isEmpty() ? null : new ArrayDeque<>(last.alternatives());
                last = last.next();
                nesting = MAIN;
                sendPly(last.ply(), listener);
            } else if (outer.isEmpty()) {
                return;
            } else {
                listener.closeVariation();
                Interrupted line = outer.pop();
                last = line.node;
                nesting = line.nesting;
                siblings = line.siblings;
            }
        }
    }

    private static void sendPly(Ply ply, Movetext.Listener listener) {
        listener.move(ply.move());
        for (int i = 0; i < ply.nags().size(); i++) {
            listener.nag(ply.nags().get(i));
        }
        sendComments(ply.comments(), listener);
    }

    private static void sendComments(List<String> comments, Movetext.Listener listener) {
        for (int i = 0; i < comments.size(); i++) {
            listener.comment(comments.get(i), 0, comments.get(i).length());
        }
    }
}
