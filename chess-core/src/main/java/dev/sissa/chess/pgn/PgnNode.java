package dev.sissa.chess.pgn;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One ply with what is written after it: NAGs, comments, and the variations that replace it.
 *
 * <p>Commands such as {@code [%clk 0:03:00]} are part of the comments, and the typed methods find and change them there.
 * A command that they cannot read stays as text.
 *
 * <pre>{@code
 * PgnNode node = PgnGame.parse("1. g4?! { bold [%clk 0:02:57] } *").mainLine().nodes().get(0);
 * System.out.println(node.nags());                // => [6]
 * System.out.println(node.commentText());         // => bold
 * System.out.println(node.clock().orElseThrow()); // => PT2M57S
 * }</pre>
 */
@SuppressWarnings("serial") // no field is written: a SerialNode takes the place of the whole
public final class PgnNode implements ChessValue {
    private static final long serialVersionUID = 1L;

    private static final PgnNode NULL_MOVE = bare(null);

    private final @Nullable Move move;
    private final List<String> comments;
    private final List<Integer> nags;
    private final List<PgnLine> variations;

    PgnNode(@Nullable Move move, List<String> comments, List<Integer> nags, List<PgnLine> variations) {
        this.move = move;
        this.comments = comments;
        this.nags = nags;
        this.variations = variations;
    }

    /** Returns the node of a move, without annotations. */
    public static PgnNode of(Move move) {
        return bare(Objects.requireNonNull(move, "move"));
    }

    private static PgnNode bare(@Nullable Move move) {
        return new PgnNode(move, List.of(), List.of(), List.of());
    }

    /** Returns the node of a null move, with which analysis lets a side pass. */
    public static PgnNode nullMove() {
        return NULL_MOVE;
    }

    /** Returns the move, or nothing for a null move. */
    public Optional<Move> move() {
        return Optional.ofNullable(move);
    }

    /**
     * Returns the position after this node.
     *
     * @throws IllegalMoveException if the move is illegal
     * @throws NullMoveException for a null move in check
     */
    public Position applyTo(Position position) {
        return move != null
                ? position.apply(move)
                : position.passTurn().orElseThrow(() -> new NullMoveException(position, "the king is in check"));
    }

    /** Returns the comments after the move, with their commands. */
    public List<String> comments() {
        return comments;
    }

    /** Returns the comments as one text for people, without any {@code [%...]} command. */
    public String commentText() {
        return Commands.prose(comments);
    }

    /** Returns the Numeric Annotation Glyphs. {@code ! ? !! ?? !? ?!} are 1 to 6. */
    public List<Integer> nags() {
        return nags;
    }

    /** Returns the lines that could be played instead of this move. Each starts from the position before it. */
    public List<PgnLine> variations() {
        return variations;
    }

    /** Returns the time that the player has left after the move: {@code %clk}. */
    public Optional<Duration> clock() {
        return Commands.time(Commands.CLOCK, comments);
    }

    /** Returns the time that the move took: {@code %emt}. */
    public Optional<Duration> elapsed() {
        return Commands.time(Commands.ELAPSED, comments);
    }

    /** Returns an engine's opinion of the position after the move: {@code %eval}. */
    public Optional<Evaluation> evaluation() {
        return Commands.evaluation(comments);
    }

    /** Returns the coloured squares of {@code %csl}, and then the arrows of {@code %cal}. */
    public List<PgnMark> marks() {
        return Commands.marks(comments);
    }

    /**
     * Returns a copy with these comments. In each, a run of whitespace or control characters becomes one space. Empty
     * ones are left out.
     *
     * @throws NotationException if one is longer than 1 MB or holds half a surrogate pair
     */
    public PgnNode withComments(List<String> newComments) {
        return new PgnNode(move, Text.comments(newComments), nags, variations);
    }

    /** Returns a copy with one more comment, as {@link #withComments} would take it. */
    public PgnNode plusComment(String comment) {
        return withComments(plus(comments, comment));
    }

    /**
     * Returns a copy with these NAGs.
     *
     * @throws IllegalArgumentException unless each is from 0 to 255
     */
    public PgnNode withNags(List<Integer> newNags) {
        List<Integer> copy = List.copyOf(newNags);
        for (int nag : copy) {
            if (nag < 0 || nag > Limits.NAG) {
                throw new IllegalArgumentException("A NAG is from 0 to 255, not " + nag);
            }
        }
        return new PgnNode(move, comments, copy, variations);
    }

    /** Returns a copy with one more NAG, as {@link #withNags} would take it. */
    public PgnNode plusNag(int nag) {
        return withNags(plus(nags, nag));
    }

    /**
     * Returns a copy with these variations.
     *
     * @throws IllegalArgumentException if one has no move
     */
    public PgnNode withVariations(List<PgnLine> newVariations) {
        List<PgnLine> copy = List.copyOf(newVariations);
        if (copy.stream().anyMatch(line -> line.nodes().isEmpty())) {
            throw new IllegalArgumentException("A variation needs at least one move");
        }
        return new PgnNode(move, comments, nags, copy);
    }

    /** Returns a copy with one more variation, as {@link #withVariations} would take it. */
    public PgnNode plusVariation(PgnLine variation) {
        return withVariations(plus(variations, variation));
    }

    /**
     * Returns a copy with this {@link #clock()}.
     *
     * @throws IllegalArgumentException if the time is negative, or a billion hours or more
     */
    public PgnNode withClock(Duration remaining) {
        return withComments(Commands.withTime(Commands.CLOCK, remaining, comments));
    }

    /**
     * Returns a copy with this {@link #elapsed()} time.
     *
     * @throws IllegalArgumentException if the time is negative, or a billion hours or more
     */
    public PgnNode withElapsed(Duration spent) {
        return withComments(Commands.withTime(Commands.ELAPSED, spent, comments));
    }

    /** Returns a copy with this {@link #evaluation()}. */
    public PgnNode withEvaluation(Evaluation evaluation) {
        return withComments(Commands.withEvaluation(evaluation, comments));
    }

    /** Returns a copy with these {@link #marks()}. */
    public PgnNode withMarks(List<PgnMark> marks) {
        return withComments(Commands.withMarks(marks, comments));
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    boolean equalsApartFromVariations(PgnNode other) {
        return Objects.equals(move, other.move) && comments.equals(other.comments) && nags.equals(other.nags);
    }

    int hashApartFromVariations() {
        return Objects.hash(move, comments, nags);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnNode node && equalsApartFromVariations(node) && variations.equals(node.variations);
    }

    @Override
    public int hashCode() {
        return 31 * hashApartFromVariations() + variations.hashCode();
    }

    /** Returns the move in UCI, its annotations, and the first move of each variation, for debugging. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ").add(moveText());
        nags.forEach(nag -> text.add("$" + nag));
        comments.forEach(comment -> text.add("{" + comment + "}"));
        variations.forEach(line -> text.add("(" + line.nodes().get(0).moveText() + " ...)"));
        return text.toString();
    }

    private String moveText() {
        return move == null ? "--" : move.toString();
    }

    private Object writeReplace() {
        return new SerialNode(PgnLine.of(List.of(this)));
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnNode is read only from its serial form");
    }
}
