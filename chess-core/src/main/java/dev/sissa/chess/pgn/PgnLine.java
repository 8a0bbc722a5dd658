package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.orEmpty;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Limits;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Consecutive moves with their annotations: the main line of a game, or a variation. */
@SuppressWarnings("serial") // no field is written: a SerialLine takes the place of the whole
public final class PgnLine implements ChessValue {
    private static final long serialVersionUID = 1L;

    final List<String> comments;
    final Run plies;

    /** Who makes the first move, if the line comes from a game. */
    private final @Nullable Color firstMover;

    /** Threads may race to fill it, with equal lists that have only final fields. */
    private @Nullable List<PgnNode> nodes;

    PgnLine(List<String> comments, Run plies) {
        this(comments, plies, null);
    }

    PgnLine(List<String> comments, Run plies, @Nullable Color firstMover) {
        this.comments = comments;
        this.plies = plies;
        this.firstMover = firstMover;
    }

    PgnLine begunBy(@Nullable Color player) {
        return player == firstMover ? this : new PgnLine(comments, plies, player);
    }

    /**
     * Returns the line of these nodes. Their moves are checked when the line becomes part of a game.
     *
     * @throws IllegalArgumentException beyond 1,000 levels of variation or 1,000,000 moves in all
     */
    public static PgnLine of(List<PgnNode> nodes) {
        PgnLine built = unchecked(nodes);
        String limit = Trees.passedLimit(built, Limits.USUAL);
        if (limit != null) {
            throw new IllegalArgumentException("Cannot build the line: " + limit);
        }
        return built;
    }

    static PgnLine unchecked(List<PgnNode> nodes) {
        return new PgnLine(List.of(), Run.of(List.copyOf(nodes).toArray(new PgnNode[0])));
    }

    /** Returns the line of these moves, without annotations. */
    static PgnLine ofMoves(List<Move> moves) {
        return of(moves.stream().map(PgnNode::of).toList());
    }

    /** Returns a node for each ply. */
    public List<PgnNode> nodes() {
        List<PgnNode> known = nodes;
        if (known == null) {
            PgnNode[] all = plies.toArray();
            for (int i = 0; i < all.length; i++) {
                all[i] = all[i].playedBy(moverAt(firstMover, i));
            }
            known = Collections.unmodifiableList(Arrays.asList(all));
            nodes = known;
        }
        return known;
    }

    static @Nullable Color moverAt(@Nullable Color firstMover, int index) {
        return firstMover == null || index % 2 == 0 ? firstMover : firstMover.opposite();
    }

    /** Returns the comments before the first move. */
    public List<String> comments() {
        return List.copyOf(comments);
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
        return new PgnLine(tidyComments, plies, firstMover);
    }

    /** Tells whether the moves, annotations and variations agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PgnLine line && Trees.equal(this, line);
    }

    @Override
    public int hashCode() {
        return Trees.hash(this);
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
        return of(orEmpty(json.nodes(), "nodes"))
                .commented(CommentText.tidy(orEmpty(json.comments(), "comments"), true));
    }

    @JsonForm
    private record Json(List<String> comments, List<PgnNode> nodes) {}
}
