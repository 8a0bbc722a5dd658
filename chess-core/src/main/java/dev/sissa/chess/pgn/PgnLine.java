package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Limits;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Consecutive moves with their annotations: the main line of a game, or a variation. */
@SuppressWarnings("serial") // no field is written: a SerialLine takes the place of the whole
public final class PgnLine implements ChessValue {
    private static final long serialVersionUID = 1L;

    final Line line;

    /** Who makes the first move, if the line comes from a game. */
    private final @Nullable Color firstMover;

    /** Threads may race to fill it, with equal lists that have only final fields. */
    private @Nullable List<PgnNode> nodes;

    PgnLine(Line line) {
        this(line, null);
    }

    PgnLine(Line line, @Nullable Color firstMover) {
        this.line = line;
        this.firstMover = firstMover;
    }

    /**
     * Returns the line of these nodes. Their moves are checked when the line becomes part of a game.
     *
     * @throws IllegalArgumentException beyond 1,000 levels of variation or 1,000,000 moves in all
     */
    public static PgnLine of(List<PgnNode> nodes) {
        PgnLine built = unchecked(nodes);
        String limit = Trees.passedLimit(built.line, Limits.USUAL);
        if (limit != null) {
            throw new IllegalArgumentException("Cannot build the line: " + limit);
        }
        return built;
    }

    static PgnLine unchecked(List<PgnNode> nodes) {
        return new PgnLine(
                new Line(List.of(), Run.of(nodes.stream().map(node -> node.ply).toArray(Ply[]::new))));
    }

    /** Returns the line of these moves, without annotations. */
    public static PgnLine ofMoves(List<Move> moves) {
        return of(moves.stream().map(PgnNode::of).toList());
    }

    /** Returns a node for each ply. */
    public List<PgnNode> nodes() {
        List<PgnNode> known = nodes;
        if (known == null) {
            List<PgnNode> views = new ArrayList<>(line.plies.size());
            line.plies.forEach(ply -> views.add(new PgnNode(ply, moverAt(views.size()))));
            known = Collections.unmodifiableList(views);
            nodes = known;
        }
        return known;
    }

    private @Nullable Color moverAt(int index) {
        return firstMover == null || index % 2 == 0 ? firstMover : firstMover.opposite();
    }

    /** Returns the comments before the first move. */
    public List<String> comments() {
        return line.comments;
    }

    /** Returns the comments before the first move as one text for people, without any {@code [%...]} command. */
    public String commentText() {
        return Commands.prose(comments());
    }

    /** Returns the squares and arrows that the comments before the first move draw on the board. */
    public List<Mark> marks() {
        return Marks.in(comments());
    }

    /**
     * Returns a copy with these comments before the first move, tidied as {@link PgnNode#withComments} says.
     *
     * @throws NotationException if PGN cannot carry one of them
     */
    @CheckReturnValue
    public PgnLine withComments(List<String> newComments) {
        return commented(CommentText.tidy(newComments, false));
    }

    PgnLine commented(List<String> tidyComments) {
        return new PgnLine(new Line(tidyComments, line.plies), firstMover);
    }

    /** Tells whether the moves, annotations and variations agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PgnLine view && Trees.equal(line, view.line);
    }

    @Override
    public int hashCode() {
        return Trees.hash(line);
    }

    /** Returns the comments and nodes, for debugging. {@link PgnGame#toPgn()} writes PGN. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        comments().forEach(comment -> text.add("{" + comment + "}"));
        nodes().forEach(node -> text.add(node.toString()));
        return text.toString();
    }

    private Object writeReplace() {
        return new SerialLine(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnLine is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        return new Json(comments(), nodes());
    }

    @JsonCreator
    private static PgnLine fromJson(Json json) {
        return of(required(json.nodes(), "nodes"))
                .commented(CommentText.tidy(required(json.comments(), "comments"), true));
    }

    private record Json(List<String> comments, List<PgnNode> nodes) {}
}
