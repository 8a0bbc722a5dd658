package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.WholeNumber.asInts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.input.ClockTime;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Score;
import dev.sissa.chess.pgn.tree.Commands;
import dev.sissa.chess.pgn.tree.Marks;
import dev.sissa.chess.pgn.tree.Node;
import dev.sissa.chess.pgn.tree.Ply;
import dev.sissa.chess.text.Annotations;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One ply with what is written after it: NAGs, comments, and the variations that replace it.
 *
 * <p>Commands such as {@code [%clk 0:03:00]} are part of the comments, and the typed methods find and change them there.
 * A command that they cannot read stays as text. Setting a value that the node already has changes nothing.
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

    final Ply ply;

    /** The first node of each variation. What follows this move is no part of it, and is not kept in memory. */
    final List<Node> alternatives;

    PgnNode(Ply ply, List<Node> alternatives) {
        this.ply = ply;
        this.alternatives = alternatives;
    }

    /** Returns the node of a move, without annotations. */
    public static PgnNode of(Move move) {
        return new PgnNode(Ply.of(move.toShort()), List.of());
    }

    /** Returns the node of a null move, with which analysis lets a side pass. */
    static PgnNode nullMove() {
        return new PgnNode(Ply.of(Movetext.NULL_MOVE), List.of());
    }

    /** Returns the move, or nothing for a null move. */
    public Optional<Move> move() {
        return ply.move() == Movetext.NULL_MOVE ? Optional.empty() : Optional.of(Move.fromShort((short) ply.move()));
    }

    /**
     * Returns the position after this node.
     *
     * @throws IllegalMoveException if the move is illegal
     * @throws NullMoveException for a null move in check
     */
    Position applyTo(Position position) {
        return ply.move() == Movetext.NULL_MOVE
                ? position.passTurn().orElseThrow(() -> NullMoveException.refused(position))
                : position.apply(Move.fromShort((short) ply.move()));
    }

    /** Returns the comments after the move, with their commands. */
    public List<String> comments() {
        return List.copyOf(ply.comments());
    }

    /** Returns the comments as one text for people, without any {@code [%...]} command. */
    public String commentText() {
        return Commands.prose(ply.comments());
    }

    /** Returns the Numeric Annotation Glyphs. {@code ! ? !! ?? !? ?!} are 1 to 6. */
    public List<Integer> nags() {
        return ply.nags();
    }

    /** Returns the symbol that a book prints for a NAG, such as {@code !?} for 5 and {@code ±} for 16, or else as {@code $99}. */
    public static String glyph(int nag) {
        return Annotations.glyphOf(nag);
    }

    /** Returns the lines that could be played instead of this move. Each starts from the position before it. */
    public List<PgnLine> variations() {
        return alternatives.isEmpty()
                ? List.of()
                : Node.toVariations(alternatives).stream().map(PgnLine::new).toList();
    }

    /** Returns the time that the player has left after the move: {@code %clk}. */
    public Optional<Duration> clock() {
        return Commands.clock(ply.comments());
    }

    /** Returns the time that the move took: {@code %emt}. */
    public Optional<Duration> elapsed() {
        return Commands.first(Command.ELAPSED, ply.comments(), Command::time);
    }

    /**
     * Returns an engine's opinion of the position after the move: {@code %eval}. There {@code #0} is a mate by this move, so
     * in a game it becomes {@code #-0} after a move of Black's.
     */
    public Optional<Evaluation> evaluation() {
        return score().map(score -> score.mate()
                ? new Evaluation.Mate(score.value(), score.sign() == null ? Color.WHITE : score.sign())
                : new Evaluation.Centipawns(score.value()));
    }

    /** Returns the depth of the search behind the {@link #evaluation()}, if it is given, as in {@code [%eval 0.17,20]}. */
    public OptionalInt evaluationDepth() {
        int depth = score().map(Score::depth).orElse(Score.NO_DEPTH);
        return depth == Score.NO_DEPTH ? OptionalInt.empty() : OptionalInt.of(depth);
    }

    private Optional<Score> score() {
        return Commands.first(Command.EVALUATION, ply.comments(), Command::score);
    }

    /** Returns the coloured squares of {@code %csl}, and then the arrows of {@code %cal}. */
    public List<Mark> marks() {
        return Marks.in(ply.comments());
    }

    /**
     * Returns a copy with these {@link #comments()}, commands and all, each in its own pair of braces. For words that
     * someone typed, use {@link #withCommentText}. In each comment, a run of whitespace or control characters becomes one
     * space, or two line feeds if it holds an empty line. PGN has room for a closing brace only in a comment of one line, so
     * such a comment has no paragraphs. Empty comments are left out.
     *
     * @throws NotationException if one is longer than 1 MB or holds half a surrogate pair
     */
    @CheckReturnValue
    public PgnNode withComments(List<String> newComments) {
        return commented(CommentText.tidy(newComments));
    }

    /**
     * Returns a copy whose {@link #commentText()} is this text, tidied as {@link #withComments} says. The clock, the
     * evaluation, the marks and all other commands stay, and share one comment with the text. The text stays text:
     * {@code [%} in it is written {@code [ %}. If the node has this text already, its comments stay as they are.
     *
     * @param moreParagraphs text that follows, each after an empty line
     */
    @CheckReturnValue
    public PgnNode withCommentText(String text, String... moreParagraphs) {
        String whole = String.join(
                CommentText.PARAGRAPH_BREAK,
                Stream.concat(Stream.of(text), Stream.of(moreParagraphs))
                        .map(Objects::requireNonNull)
                        .toList());
        return whole.equals(commentText()) ? this : commented(Commands.withProse(whole, ply.comments()));
    }

    private PgnNode commented(List<String> tidyComments) {
        return new PgnNode(ply.withComments(tidyComments), alternatives);
    }

    /**
     * Returns a copy with these NAGs, each of them once.
     *
     * @throws IllegalArgumentException unless each is from 0 to 255
     */
    @CheckReturnValue
    public PgnNode withNags(List<Integer> newNags) {
        return newNags.equals(nags())
                ? this
                : withRepeatedNags(newNags.stream().distinct().toList());
    }

    /** A file may give a NAG twice, and a stored node opens as it was read. */
    PgnNode withRepeatedNags(List<Integer> newNags) {
        List<Integer> copy = List.copyOf(newNags);
        for (int nag : copy) {
            if (nag < 0 || nag > Limits.NAG) {
                throw new IllegalArgumentException("A NAG is from 0 to 255, not " + nag);
            }
        }
        return new PgnNode(ply.withNags(copy), alternatives);
    }

    /** Returns a copy that has this NAG as well, as {@link #withNags} would take it. */
    @CheckReturnValue
    public PgnNode plusNag(int nag) {
        return withNags(Stream.concat(nags().stream(), Stream.of(nag)).toList());
    }

    /**
     * Returns a copy with these variations.
     *
     * @throws IllegalArgumentException if one has no move
     */
    PgnNode withVariations(List<PgnLine> newVariations) {
        List<Node> roots = newVariations.stream().map(line -> line.root).toList();
        if (roots.stream().anyMatch(root -> root.next() == null)) {
            throw new IllegalArgumentException("A variation needs at least one move");
        }
        return new PgnNode(ply, Node.toAlternatives(roots));
    }

    /**
     * Returns a copy with this {@link #clock()}, to the nanosecond. A time that comes from a timer is best rounded first,
     * as by {@code remaining.truncatedTo(ChronoUnit.SECONDS)}.
     *
     * @throws IllegalArgumentException if the time is negative, or a billion hours or more
     */
    @CheckReturnValue
    public PgnNode withClock(Duration remaining) {
        return clock().equals(Optional.of(remaining)) ? this : with(Command.CLOCK, ClockTime.format(remaining));
    }

    /** Returns a copy without a {@link #clock()}. */
    @CheckReturnValue
    public PgnNode withoutClock() {
        return with(Command.CLOCK, "");
    }

    /** Returns a copy with this {@link #elapsed()} time, which is written and checked as by {@link #withClock}. */
    @CheckReturnValue
    public PgnNode withElapsed(Duration spent) {
        return elapsed().equals(Optional.of(spent)) ? this : with(Command.ELAPSED, ClockTime.format(spent));
    }

    /** Returns a copy without an {@link #elapsed()} time. */
    @CheckReturnValue
    public PgnNode withoutElapsed() {
        return with(Command.ELAPSED, "");
    }

    /** Returns a copy with this {@link #evaluation()}. Its depth stays only if the evaluation is the same. */
    @CheckReturnValue
    public PgnNode withEvaluation(Evaluation evaluation) {
        return evaluation().equals(Optional.of(evaluation)) ? this : scored(evaluation, Score.NO_DEPTH);
    }

    /**
     * Returns a copy with this {@link #evaluation()} and {@link #evaluationDepth()}.
     *
     * @throws IllegalArgumentException unless the depth is from 0 to 999,999,999
     */
    @CheckReturnValue
    public PgnNode withEvaluation(Evaluation evaluation, int depth) {
        if (depth < 0 || depth > Score.DEEPEST) {
            throw new IllegalArgumentException("A depth is from 0 to " + Score.DEEPEST + ", not " + depth);
        }
        boolean same = evaluation().equals(Optional.of(evaluation))
                && evaluationDepth().equals(OptionalInt.of(depth));
        return same ? this : scored(evaluation, depth);
    }

    /** Returns a copy without an {@link #evaluation()}. */
    @CheckReturnValue
    public PgnNode withoutEvaluation() {
        return with(Command.EVALUATION, "");
    }

    private PgnNode scored(Evaluation evaluation, int depth) {
        Score score = evaluation instanceof Evaluation.Mate mate
                ? new Score(true, mate.moves(), mate.winner(), depth)
                : new Score(false, ((Evaluation.Centipawns) evaluation).value(), null, depth);
        return with(Command.EVALUATION, score.format());
    }

    private PgnNode with(String command, String argument) {
        return commented(Commands.replace(command, argument, ply.comments()));
    }

    /** Returns a copy with these {@link #marks()}. Marks that cannot be read, such as those in other colours, stay. */
    @CheckReturnValue
    public PgnNode withMarks(List<Mark> marks) {
        return marks.equals(marks()) ? this : commented(Marks.replace(marks, ply.comments()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnNode node && ply.equals(node.ply) && alternatives.equals(node.alternatives);
    }

    @Override
    public int hashCode() {
        return 31 * ply.hashCode() + alternatives.hashCode();
    }

    /** Returns the move in UCI, its annotations, and the first move of each variation, for debugging. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ").add(moveText());
        nags().forEach(nag -> text.add("$" + nag));
        comments().forEach(comment -> text.add("{" + comment + "}"));
        variations().forEach(line -> text.add("(" + line.nodes().get(0).moveText() + " ...)"));
        return text.toString();
    }

    private String moveText() {
        return move().map(Move::toString).orElse("--");
    }

    private Object writeReplace() {
        return new SerialNode(PgnLine.unchecked(List.of(this)));
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnNode is read only from its serial form");
    }

    @JsonValue
    private Json toJson() {
        return new Json(move().orElse(null), WholeNumber.listOf(nags()), comments(), variations());
    }

    @JsonCreator
    private static PgnNode fromJson(Json json) {
        Move move = json.move();
        return (move == null ? nullMove() : of(move))
                .withRepeatedNags(asInts(json.nags(), "nags"))
                .withComments(orEmpty(json.comments(), "comments"))
                .withVariations(orEmpty(json.variations(), "variations"));
    }

    @JsonForm
    private record Json(@Nullable Move move, List<WholeNumber> nags, List<String> comments, List<PgnLine> variations) {}
}
