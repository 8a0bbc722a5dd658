package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.StringJoiner;

/** Consecutive moves with their annotations: the main line of a game, or a variation. */
@SuppressWarnings("serial") // no field is written: a SerialLine takes the place of the whole
public final class PgnLine implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final List<PgnNode> nodes;
    private final List<String> comments;
    private final Size variationSize;

    /** How deep variations go, and how many moves they hold. */
    record Size(int depth, long moves) {
        static final Size NONE = new Size(0, 0);

        Size plus(PgnLine variation) {
            return new Size(Math.max(depth, variation.variationSize.depth + 1), moves + variation.totalMoves());
        }
    }

    PgnLine(List<PgnNode> nodes, List<String> comments, Size variationSize) {
        this.nodes = nodes;
        this.comments = comments;
        this.variationSize = variationSize;
    }

    private long totalMoves() {
        return nodes.size() + variationSize.moves;
    }

    /**
     * Returns the line of these nodes. Their moves are checked when the line becomes part of a game.
     *
     * @throws IllegalArgumentException beyond 1,000 levels of variation or 1,000,000 moves in all
     */
    public static PgnLine of(List<PgnNode> nodes) {
        List<PgnNode> copy = List.copyOf(nodes);
        Size size = Size.NONE;
        for (PgnNode node : copy) {
            for (PgnLine variation : node.variations()) {
                size = size.plus(variation);
            }
        }
        PgnLine line = new PgnLine(copy, List.of(), size);
        if (size.depth > Limits.DEPTH || line.totalMoves() > Limits.MOVES) {
            throw new IllegalArgumentException(
                    "Cannot build the line: " + (size.depth > Limits.DEPTH ? Limits.TOO_DEEP : Limits.TOO_MANY_MOVES));
        }
        return line;
    }

    /** Returns the line of these moves, without annotations. */
    public static PgnLine ofMoves(List<Move> moves) {
        return of(moves.stream().map(PgnNode::of).toList());
    }

    /** Returns a node for each ply. */
    public List<PgnNode> nodes() {
        return nodes;
    }

    /** Returns the comments before the first move. */
    public List<String> comments() {
        return comments;
    }

    /** Returns the comments before the first move as one text for people, without any {@code [%...]} command. */
    public String commentText() {
        return Commands.prose(comments);
    }

    /** Returns the squares and arrows that the comments before the first move draw on the board. */
    public List<PgnMark> marks() {
        return Commands.marks(comments);
    }

    /**
     * Returns a copy with these comments before the first move, tidied as {@link PgnNode#withComments} says.
     *
     * @throws NotationException if PGN cannot carry one of them
     */
    public PgnLine withComments(List<String> newComments) {
        return new PgnLine(nodes, Text.comments(newComments), variationSize);
    }

    /** Returns a copy with these {@link #marks()}. */
    public PgnLine withMarks(List<PgnMark> marks) {
        return withComments(Commands.withMarks(marks, comments));
    }

    /** Tells whether the moves, annotations and variations agree. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof PgnLine line)) {
            return false;
        }
        Walk ours = new Walk(this);
        Walk theirs = new Walk(line);
        for (Walk.Step step = ours.next(); step != Walk.Step.DONE; step = ours.next()) {
            if (step != theirs.next()
                    || (step == Walk.Step.ENTER_LINE && !ours.line().comments.equals(theirs.line().comments))
                    || (step == Walk.Step.NODE && !ours.node().equalsApartFromVariations(theirs.node()))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        Walk walk = new Walk(this);
        for (Walk.Step step = walk.next(); step != Walk.Step.DONE; step = walk.next()) {
            hash = 31 * hash
                    + (step == Walk.Step.NODE
                            ? walk.node().hashApartFromVariations()
                            : walk.line().comments.hashCode());
        }
        return hash;
    }

    /** Returns the comments and nodes, for debugging. {@link PgnGame#toPgn()} writes PGN. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        comments.forEach(comment -> text.add("{" + comment + "}"));
        nodes.forEach(node -> text.add(node.toString()));
        return text.toString();
    }

    private Object writeReplace() {
        return new SerialLine(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnLine is read only from its serial form");
    }
}
