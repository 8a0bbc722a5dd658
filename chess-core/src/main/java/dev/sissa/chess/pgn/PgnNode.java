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
import dev.sissa.chess.pgn.games.WrittenComment;
import dev.sissa.chess.pgn.input.ClockTime;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Limits;
import dev.sissa.chess.pgn.input.Score;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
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

    /** The nodes without promotion or annotation, which games share. */
    private static final PgnNode[] PLAIN =
            IntStream.range(0, 64 * 64).mapToObj(PgnNode::bare).toArray(PgnNode[]::new);

    /** The packed move, or {@link Movetext#NULL_MOVE}. */
    final int move;

    final List<String> comments;
    final List<Integer> nags;
    final List<PgnLine> variations;

    /**
     * The comments that stood before this move while it began a variation. PGN has no such place within a line, so they
     * are now the end of the previous move's comments, from where a later edit takes them back. They are no part of equality.
     */
    final List<String> introduction;

    /** Who made the move, if that is known. It tells who won at {@code [%eval #0]}, which has no sign. */
    private final @Nullable Color mover;

    PgnNode(
            int move,
            List<String> comments,
            List<Integer> nags,
            List<PgnLine> variations,
            List<String> introduction,
            @Nullable Color mover) {
        this.move = move;
        this.comments = comments;
        this.nags = nags;
        this.variations = variations;
        this.introduction = introduction;
        this.mover = mover;
    }

    static PgnNode ofPacked(int move) {
        return move >= 0 && move < PLAIN.length ? PLAIN[move] : bare(move);
    }

    private static PgnNode bare(int move) {
        return new PgnNode(move, List.of(), List.of(), List.of(), List.of(), null);
    }

    /** This node as a move of a player. Games share their nodes, so a node learns its player when it is handed out. */
    PgnNode playedBy(@Nullable Color player) {
        return player == mover ? this : new PgnNode(move, comments, nags, variations, introduction, player);
    }

    PgnNode withIntroduction(List<String> newIntroduction) {
        return new PgnNode(move, comments, nags, variations, newIntroduction, mover);
    }

    /** Returns the node of a move, without annotations. */
    public static PgnNode of(Move move) {
        return ofPacked(move.toShort());
    }

    /** Returns the node of a null move, with which analysis lets a side pass. */
    static PgnNode nullMove() {
        return ofPacked(Movetext.NULL_MOVE);
    }

    /** Returns the move, or nothing for a null move. */
    public Optional<Move> move() {
        return move == Movetext.NULL_MOVE ? Optional.empty() : Optional.of(Move.fromShort((short) move));
    }

    /**
     * Returns the position after this node.
     *
     * @throws IllegalMoveException if the move is illegal
     * @throws NullMoveException for a null move in check
     */
    Position applyTo(Position position) {
        return move == Movetext.NULL_MOVE
                ? position.passTurn().orElseThrow(() -> NullMoveException.refused(position))
                : position.apply(Move.fromShort((short) move));
    }

    /** Returns the comments after the move, with their commands. */
    public List<String> comments() {
        return List.copyOf(comments);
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
        return variations.isEmpty()
                ? variations
                : variations.stream().map(line -> line.begunBy(mover)).toList();
    }

    /** Returns the time that the player has left after the move: {@code %clk}. */
    public Optional<Duration> clock() {
        Duration usual = comments instanceof WrittenComment written ? written.usualClock() : null;
        return usual != null ? Optional.of(usual) : Commands.first(Command.CLOCK, comments, Command::time);
    }

    /** Returns the time that the move took: {@code %emt}. */
    public Optional<Duration> elapsed() {
        return Commands.first(Command.ELAPSED, comments, Command::time);
    }

    /** Returns an engine's opinion of the position after the move: {@code %eval}. There {@code #0} is a mate by this move. */
    public Optional<Evaluation> evaluation() {
        return score().map(score -> score.mate()
                ? new Evaluation.Mate(score.value(), winner(score))
                : new Evaluation.Centipawns(score.value()));
    }

    private Color winner(Score mate) {
        if (mate.sign() != null) {
            return mate.sign();
        }
        return mate.value() == 0 && mover != null ? mover : Color.WHITE;
    }

    /** Returns the depth of the search behind the {@link #evaluation()}, if it is given, as in {@code [%eval 0.17,20]}. */
    public OptionalInt evaluationDepth() {
        int depth = score().map(Score::depth).orElse(Score.NO_DEPTH);
        return depth == Score.NO_DEPTH ? OptionalInt.empty() : OptionalInt.of(depth);
    }

    private Optional<Score> score() {
        return Commands.first(Command.EVALUATION, comments, Command::score);
    }

    /** Returns the coloured squares of {@code %csl}, and then the arrows of {@code %cal}. */
    public List<Mark> marks() {
        return Marks.in(comments);
    }

    /**
     * Returns a copy with these {@link #comments()}, commands and all, each in its own pair of braces. For words that
     * someone typed, use {@link #withCommentText}. In each comment, a run of whitespace or control characters becomes one
     * space. Empty ones are left out.
     *
     * @throws NotationException if one is longer than 1 MB or holds half a surrogate pair
     */
    @CheckReturnValue
    public PgnNode withComments(List<String> newComments) {
        return commented(CommentText.tidy(newComments, false));
    }

    /**
     * Returns a copy whose {@link #commentText()} is this text, tidied as {@link #withComments} says. The clock, the
     * evaluation, the marks and all other commands stay, and share one comment with the text. The text stays text:
     * {@code [%} in it is written {@code [ %}.
     *
     * @param moreParagraphs text that follows, each after an empty line, which {@link PgnOptions#withParagraphs} reads
     */
    @CheckReturnValue
    public PgnNode withCommentText(String text, String... moreParagraphs) {
        List<String> paragraphs =
                Stream.concat(Stream.of(text), Stream.of(moreParagraphs)).toList();
        return commented(Commands.withProse(
                String.join(CommentText.PARAGRAPH_BREAK, CommentText.tidy(paragraphs, false)), comments));
    }

    PgnNode commented(List<String> tidyComments) {
        return new PgnNode(move, tidyComments, nags, variations, introduction, mover);
    }

    /**
     * Returns a copy with these NAGs, each of them once.
     *
     * @throws IllegalArgumentException unless each is from 0 to 255
     */
    @CheckReturnValue
    public PgnNode withNags(List<Integer> newNags) {
        return withRepeatedNags(newNags.stream().distinct().toList());
    }

    /** A file may give a NAG twice, and a stored node opens as it was read. */
    PgnNode withRepeatedNags(List<Integer> newNags) {
        List<Integer> copy = List.copyOf(newNags);
        for (int nag : copy) {
            if (nag < 0 || nag > Limits.NAG) {
                throw new IllegalArgumentException("A NAG is from 0 to 255, not " + nag);
            }
        }
        return new PgnNode(move, comments, copy, variations, introduction, mover);
    }

    /** Returns a copy that has this NAG as well, as {@link #withNags} would take it. */
    @CheckReturnValue
    public PgnNode plusNag(int nag) {
        return withNags(Stream.concat(nags.stream(), Stream.of(nag)).toList());
    }

    /**
     * Returns a copy with these variations.
     *
     * @throws IllegalArgumentException if one has no move
     */
    PgnNode withVariations(List<PgnLine> newVariations) {
        if (variations.isEmpty() && newVariations.isEmpty()) {
            return this;
        }
        List<PgnLine> copy = List.copyOf(newVariations);
        if (copy.stream().anyMatch(line -> line.plies.isEmpty())) {
            throw new IllegalArgumentException("A variation needs at least one move");
        }
        return new PgnNode(move, comments, nags, copy, introduction, mover);
    }

    /**
     * Returns a copy with this {@link #clock()}, to the nanosecond. A time that comes from a timer is best rounded first,
     * as by {@code remaining.truncatedTo(ChronoUnit.SECONDS)}.
     *
     * @throws IllegalArgumentException if the time is negative, or a billion hours or more
     */
    @CheckReturnValue
    public PgnNode withClock(Duration remaining) {
        return commented(Commands.replace(Command.CLOCK, ClockTime.format(remaining), comments));
    }

    /** Returns a copy with this {@link #elapsed()} time, which is written and checked as by {@link #withClock}. */
    @CheckReturnValue
    public PgnNode withElapsed(Duration spent) {
        return commented(Commands.replace(Command.ELAPSED, ClockTime.format(spent), comments));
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
        return scored(evaluation, depth);
    }

    private PgnNode scored(Evaluation evaluation, int depth) {
        Score score = evaluation instanceof Evaluation.Mate mate
                ? new Score(true, mate.moves(), signOf(mate), depth)
                : new Score(false, ((Evaluation.Centipawns) evaluation).value(), null, depth);
        return commented(Commands.replace(Command.EVALUATION, score.format(), comments));
    }

    /** White's mate needs no sign, unless it would then be taken for a mate by Black's move. */
    private @Nullable Color signOf(Evaluation.Mate mate) {
        return mate.winner() == Color.WHITE && mover != Color.BLACK ? null : mate.winner();
    }

    /** Returns a copy with these {@link #marks()}. */
    @CheckReturnValue
    public PgnNode withMarks(List<Mark> marks) {
        return commented(Marks.replace(marks, comments));
    }

    private PgnLine asLine() {
        return new PgnLine(List.of(), Run.EMPTY.after(this));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnNode node && Trees.equal(asLine(), node.asLine());
    }

    @Override
    public int hashCode() {
        return Trees.hash(asLine());
    }

    /** Returns the move in UCI, its annotations, and the first move of each variation, for debugging. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ").add(moveText());
        nags.forEach(nag -> text.add("$" + nag));
        comments.forEach(comment -> text.add("{" + comment + "}"));
        variations.forEach(line -> text.add("(" + line.plies.first().moveText() + " ...)"));
        return text.toString();
    }

    private String moveText() {
        return move().map(Move::toString).orElse("--");
    }

    private Object writeReplace() {
        return new SerialNode(asLine());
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
                .commented(CommentText.tidy(orEmpty(json.comments(), "comments"), true))
                .withVariations(orEmpty(json.variations(), "variations"));
    }

    @JsonForm
    private record Json(@Nullable Move move, List<WholeNumber> nags, List<String> comments, List<PgnLine> variations) {}
}
