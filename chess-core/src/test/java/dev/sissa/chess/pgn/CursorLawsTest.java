package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CursorLawsTest {
    /** A mutable tree that is edited in place. */
    private static final class Node {
        final List<Node> children = new ArrayList<>();
        final Node parent;
        final Move move;
        String text = "";

        Node(Node parent, Move move) {
            this.parent = parent;
            this.move = move;
        }

        int index() {
            return parent.children.indexOf(this);
        }

        Node play(Move next) {
            if (children.stream().noneMatch(child -> child.move.equals(next))) {
                children.add(new Node(this, next));
            }
            return children.stream()
                    .filter(child -> child.move.equals(next))
                    .findFirst()
                    .orElseThrow();
        }

        void shiftNearest(Predicate<Node> test, int by) {
            if (parent != null && test.test(this)) {
                Collections.swap(parent.children, index(), Math.min(index() + by, parent.children.size() - 1));
            } else if (parent != null) {
                parent.shiftNearest(test, by);
            }
        }

        void promoteToMainLine() {
            if (parent != null) {
                parent.children.add(0, parent.children.remove(index()));
                parent.promoteToMainLine();
            }
        }

        Node delete() {
            if (parent == null) {
                children.clear();
                return this;
            }
            parent.children.remove(this);
            return parent;
        }

        List<Integer> path() {
            return parent == null
                    ? List.of()
                    : Stream.concat(parent.path().stream(), Stream.of(index())).toList();
        }

        @Override
        public String toString() {
            return move + text + children;
        }
    }

    private static Node copy(PgnCursor cursor, Node parent) {
        Node node = new Node(parent, cursor.node().flatMap(PgnNode::move).orElse(null));
        node.text = cursor.commentText();
        cursor.children().forEach(child -> node.children.add(copy(child, node)));
        return node;
    }

    @Property(seed = "1", tries = 150)
    void editsAgreeWithAMutableTreeAndRoundTrip(@ForAll long seed) {
        Random random = new Random(seed);
        PgnCursor cursor = PgnGame.parse("1. a3 (1. b3 (1. c3 a6 (1... b6 (1... c6)) (1... d6))) (1. d3) a6 *")
                .cursor();
        Node root = copy(cursor, null);
        Node node = root;
        for (int step = 0; step < 60; step++) {
            switch (random.nextInt(12)) {
                case 0 -> {
                    node.shiftNearest(each -> each.index() > 0, -1);
                    cursor = cursor.promote();
                }
                case 1 -> {
                    node.shiftNearest(each -> each.parent.children.size() > 1, 1);
                    cursor = cursor.demote();
                }
                case 2 -> {
                    node.promoteToMainLine();
                    cursor = cursor.promoteToMainLine();
                }
                case 3 -> {
                    node = node.delete();
                    cursor = cursor.delete();
                }
                case 4 -> {
                    node.text = "Step " + step;
                    cursor = cursor.withCommentText(node.text);
                }
                case 5, 6, 7 -> {
                    node = Objects.requireNonNullElse(node.parent, node);
                    cursor = cursor.previous().orElse(cursor);
                }
                default -> {
                    Move move = anyOfTheFirstMoves(cursor, random);
                    node = node.play(move);
                    cursor = cursor.play(move);
                }
            }
            assertEquals(node.path(), cursor.path());
        }
        PgnGame game = cursor.game();
        assertEquals(root.toString(), copy(game.cursor(), null).toString());
        assertEquals(game, PgnGame.parse(game.toPgn()));
    }

    private static Move anyOfTheFirstMoves(PgnCursor cursor, Random random) {
        return cursor.position()
                .legalMoves()
                .get(random.nextInt(Math.min(4, cursor.position().legalMoveCount())));
    }

    @Property(seed = "1", tries = 50)
    void mergingGamesIsPlayingEachFromTheStart(@ForAll long seed) {
        Random random = new Random(seed);
        PgnGame empty = PgnGame.parse("*");
        PgnGame merged = empty;
        PgnCursor played = empty.cursor();
        for (int game = 0; game < 20; game++) {
            PgnCursor line = empty.cursor();
            for (int ply = random.nextInt(6); ply > 0; ply--) {
                Move move = anyOfTheFirstMoves(line, random);
                line = line.play(move);
                played = played.play(move);
            }
            merged = merged.merge(line.game());
            played = played.start();
        }
        assertEquals(played.game(), merged);
    }
}
