package dev.sissa.chess.pgn;

import static dev.sissa.chess.packing.JsonFields.required;
import static dev.sissa.chess.packing.WholeNumber.asInts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Mark;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.packing.WholeNumber;
import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.games.StartingPoint;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.record.ResultTags;
import dev.sissa.chess.pgn.tree.Commands;
import dev.sissa.chess.pgn.tree.Node;
import dev.sissa.chess.pgn.tree.Place;
import dev.sissa.chess.pgn.tree.Ply;
import dev.sissa.chess.text.Annotations;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Results;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An immutable place in a {@link PgnGame}: its start, or just after one move of any line. A step or an edit returns a new
 * cursor, and {@link #game()} gives the game with all edits so far. The old game is untouched, so undo is keeping the old
 * cursor.
 *
 * <pre>{@code
 * PgnCursor cursor = PgnGame.parse("1. e4 e5 2. Nf3 *").cursor()
 *         .play("e4 c5")
 *         .withCommentText("Sharper")
 *         .promoteToMainLine();
 * System.out.println(cursor.game().movetext()); // => 1. e4 c5 {Sharper} (1... e5 2. Nf3) *
 * }</pre>
 *
 * <p>The moves that can follow a place are its {@link #children()}, side by side, however the PGN nested them. No step
 * or edit takes longer in a larger tree. Only an edit that changes the moves of the main line touches a tag,
 * as {@link PgnGame#withMainLine} says.
 */
@SuppressWarnings("serial") // no field is written: the game and the path take the place of the whole
public final class PgnCursor implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final Pattern JUDGEMENT = Pattern.compile("[!?‼⁇⁉⁈]++");

    private static final String GAP = Blanks.CLASS + ",";

    /** What may follow a judgement and still belong to its move: other signs, and "e.p.". */
    private static final Pattern REST_OF_MOVE =
            Pattern.compile("[^" + GAP + "]*+(?:[" + GAP + "]++(?:e\\.? ?p\\.?[+#!?]*+|[+#!?]++(?![^" + GAP + "])))*+");

    private final GameFrame frame;
    private final Place place;

    PgnCursor(GameFrame frame, Place place) {
        this.frame = frame;
        this.place = place;
    }

    /** Takes a place in a tree whose main line has the same moves as this one's. */
    private PgnCursor to(Place other) {
        return new PgnCursor(frame, other);
    }

    /** Returns the whole game, with every edit that led to this cursor. It takes time for the way from the start to here. */
    public PgnGame game() {
        return new PgnGame(frame, place.root().node);
    }

    /** Returns the position here, which is after the move of the {@link #node()}. */
    public Position position() {
        return place.position;
    }

    /** Returns the move that led here with its annotations; nothing at the start. */
    public Optional<PgnNode> node() {
        return place.isRoot() ? Optional.empty() : Optional.of(annotations());
    }

    /** Returns the move that led here in SAN, or {@code --} for a null move; nothing at the start. */
    public Optional<String> san() {
        return node().map(node -> node.move()
                .map(move -> San.format(place.positionBefore(), move))
                .orElse("--"));
    }

    /** Returns the player who made the move that led here; nothing at the start. */
    public Optional<Color> player() {
        return place.isRoot()
                ? Optional.empty()
                : Optional.of(place.positionBefore().sideToMove());
    }

    /** Returns the number of the move that led here, which White's move and Black's reply share; nothing at the start. */
    public OptionalInt moveNumber() {
        return place.isRoot()
                ? OptionalInt.empty()
                : OptionalInt.of(place.positionBefore().moveNumber());
    }

    /** Returns that number as it is printed, {@code 12.} for White and {@code 12...} for Black; nothing at the start. */
    public Optional<String> moveNumberText() {
        return player().map(player -> moveNumber().orElseThrow() + (player == Color.WHITE ? "." : "..."));
    }

    /** Returns the number of moves from the start to here, counting each side's. */
    public int ply() {
        return place.ply;
    }

    /**
     * Returns the index among its siblings of each move from the start to here, for {@link #at}. All are 0 on the main
     * line. Promoting, demoting or deleting a sibling changes them.
     */
    public List<Integer> path() {
        return place.way().stream().map(step -> step.index).toList();
    }

    /** Returns the starting position, and the position after each move from there to here. */
    public List<Position> positions() {
        return Stream.concat(Stream.of(frame.start()), place.way().stream().map(step -> step.position))
                .toList();
    }

    /**
     * Returns the moves from the start to here as a game, for an engine or a claim. They are played as by
     * {@link PgnGame#toGame()}, but the recorded result is left out, so the game is over only if its moves end it.
     *
     * @throws ChessException if one is a null move
     */
    public Game toGame() {
        List<Ply> plies = place.way().stream().map(step -> step.node.ply()).toList();
        return new PgnGame(frame.endingAt(place), Node.line(List.of(), plies, List.of())).played();
    }

    /** Returns the place after the main continuation; nothing at the end of a line. */
    @CheckReturnValue
    public Optional<PgnCursor> next() {
        return place.isLeaf() ? Optional.empty() : Optional.of(to(place.child(0)));
    }

    /** Returns the place one move earlier; nothing at the start. */
    @CheckReturnValue
    public Optional<PgnCursor> previous() {
        return place.isRoot() ? Optional.empty() : Optional.of(to(place.parent()));
    }

    /** Returns the place after each continuation, the main one first. */
    public List<PgnCursor> children() {
        return place.children().map(this::to).toList();
    }

    /** Returns the place before the first move of the game. */
    @CheckReturnValue
    public PgnCursor start() {
        return to(place.root());
    }

    /** Returns the end of this line, by the main continuation at each move. */
    @CheckReturnValue
    public PgnCursor end() {
        return to(place.end());
    }

    /** Returns the place to which a {@link #path()} leads from the start of the game, if there is one. */
    @CheckReturnValue
    public Optional<PgnCursor> at(List<Integer> path) {
        Place found = place.root();
        for (int index : path) {
            if (index < 0 || index >= found.node.childCount()) {
                return Optional.empty();
            }
            found = found.child(index);
        }
        return Optional.of(to(found));
    }

    /** Returns the place after every move that follows this one in any line: depth first, the main continuation first. */
    public Stream<PgnCursor> descendants() {
        return place.descendants().map(this::to);
    }

    /**
     * Returns the place after a move. If the game lacks it here, it is added as the last continuation, which at the end of
     * the main line lengthens that line.
     *
     * @throws IllegalMoveException if the move is illegal
     */
    @CheckReturnValue
    public PgnCursor play(Move move) {
        return after(checked(position(), List.of(move)).get(0));
    }

    private PgnCursor after(int legalMove) {
        Place next = place.play(legalMove);
        return place.onMainLine && place.isLeaf() ? new PgnCursor(frame.endingAt(next), next) : to(next);
    }

    /** The packed moves of a line, unless one is illegal. */
    private static List<Integer> checked(Position start, List<Move> moves) {
        List<Integer> packed = new ArrayList<>(moves.size());
        Position position = start;
        for (Move move : moves) {
            position = position.apply(move);
            packed.add((int) move.toShort());
        }
        return packed;
    }

    /**
     * Plays each move of a line such as {@code e4 c5!?}. A mark such as {@code !?} becomes a NAG of its move, unless the
     * move has that NAG already. It fails as {@link San#parseLine} does.
     */
    @CheckReturnValue
    public PgnCursor play(String san) {
        Iterator<Move> moves = San.parseLine(position(), san).iterator();
        PgnCursor cursor = this;
        int read = 0;
        for (Matcher mark = JUDGEMENT.matcher(san); mark.find(); ) {
            if (mark.start() >= read) {
                for (int left = San.parseLine(cursor.position(), san.substring(read, mark.start()))
                                .size();
                        left > 0;
                        left--) {
                    cursor = cursor.play(moves.next());
                }
                Matcher rest = REST_OF_MOVE.matcher(san).region(mark.end(), san.length());
                read = rest.lookingAt() ? rest.end() : mark.end();
            }
            for (int nag :
                    cursor.ply() > ply() ? Annotations.split(mark.group()).nags() : List.<Integer>of()) {
                cursor = cursor.withNode(node -> node.plusNag(nag));
            }
        }
        while (moves.hasNext()) {
            cursor = cursor.play(moves.next());
        }
        return cursor;
    }

    /**
     * Returns this place with a line added as an alternative to the move that led here. The line starts from the position
     * before that move, and is added as by {@link #plusLine}.
     *
     * @throws IllegalStateException at the start, where no move has been played
     * @throws IllegalMoveException if a move of the line is illegal
     */
    @CheckReturnValue
    public PgnCursor plusVariation(List<Move> moves) {
        if (place.isRoot()) {
            throw new IllegalStateException("The start of a game has no move to give an alternative to");
        }
        return to(
                place.parent().plusLine(checked(place.positionBefore(), moves)).child(place.index));
    }

    /**
     * Returns this place with a line from this position added, such as an engine's. Moves that are there already are not added
     * again. The main line and the tags never change: where the moves run past the end of the main line, they become a
     * variation that repeats its last move, as in {@code 1. f3 e5 (1... e5 2. g4 Qh4#)}.
     *
     * @throws IllegalStateException if the game has no move, since PGN then has no place for a variation
     * @throws IllegalMoveException if a move of the line is illegal
     */
    @CheckReturnValue
    public PgnCursor plusLine(List<Move> moves) {
        if (place.isRoot() && place.isLeaf() && !moves.isEmpty()) {
            throw new IllegalStateException("A game without moves cannot hold a variation; play its first move");
        }
        return to(place.plusLine(checked(position(), moves)));
    }

    /** Returns the place after a null move, which is added as by {@link #play(Move)}; nothing where {@link Position#passTurn} gives none. */
    @CheckReturnValue
    public Optional<PgnCursor> passTurn() {
        return position().passTurn().map(passed -> after(Movetext.NULL_MOVE));
    }

    /**
     * Returns this place with other comments, NAGs, marks or times, as in {@code withNode(node -> node.plusNag(1))}.
     *
     * @throws IllegalStateException at the start, which has no node
     * @throws IllegalArgumentException if the function returns the node of another move, or one without its variations
     */
    @CheckReturnValue
    public PgnCursor withNode(UnaryOperator<PgnNode> change) {
        PgnNode old = node().orElseThrow(() -> new IllegalStateException("The start of a game has no node to change"));
        PgnNode changed = change.apply(old);
        if (changed.ply.move() != old.ply.move() || !changed.alternatives.equals(old.alternatives)) {
            throw new IllegalArgumentException(
                    "withNode changes annotations only; use play and delete to change moves");
        }
        return annotated(changed);
    }

    /** Returns the words of the node's comments, or at the start those of the comments before the first move. */
    public String commentText() {
        return annotations().commentText();
    }

    /** Returns this place with another {@link #commentText()}, as {@link PgnNode#withCommentText} sets it. */
    @CheckReturnValue
    public PgnCursor withCommentText(String text) {
        return annotated(annotations().withCommentText(text));
    }

    /** Returns the squares and arrows that are drawn on the board here, at the start too. */
    public List<Mark> marks() {
        return annotations().marks();
    }

    /** Returns this place with other {@link #marks()}. */
    @CheckReturnValue
    public PgnCursor withMarks(List<Mark> marks) {
        return annotated(annotations().withMarks(marks));
    }

    /** The node that holds the comments here. At the start it is a stand-in. */
    private PgnNode annotations() {
        return new PgnNode(place.node.ply(), place.alternatives());
    }

    private PgnCursor annotated(PgnNode node) {
        return to(place.with(place.node.withPly(node.ply.withComments(Commands.on(position(), node.ply.comments())))));
    }

    /**
     * Returns the comments before the move that led here, which only the first move of a variation can have. If it
     * becomes the main continuation, PGN has no place for them but after the move before it, so they join that move's
     * comments, and stay there.
     */
    public List<String> commentsBefore() {
        return List.copyOf(place.node.before());
    }

    /**
     * Returns this place with other {@link #commentsBefore()}, tidied as {@link PgnNode#withComments} says.
     *
     * @throws IllegalStateException if there are any, and the move that led here begins no variation
     */
    @CheckReturnValue
    public PgnCursor withCommentsBefore(List<String> comments) {
        List<String> tidy = CommentText.tidy(comments);
        if (tidy.equals(place.node.before())) {
            return this;
        }
        if (place.index == 0) {
            throw new IllegalStateException("Only the first move of a variation has comments before it");
        }
        return to(place.with(place.node.withBefore(Commands.on(place.positionBefore(), tidy))));
    }

    /** Returns this place with the variation that it is in one rank higher among its siblings. The main line stays. */
    @CheckReturnValue
    public PgnCursor promote() {
        return reordered(place.promoted());
    }

    /** Returns this place with its line one rank lower, at the last move that has siblings. The last of them stays. */
    @CheckReturnValue
    public PgnCursor demote() {
        return reordered(place.demoted());
    }

    /** Returns this place on the main line. Each line that it displaces becomes the first variation. */
    @CheckReturnValue
    public PgnCursor promoteToMainLine() {
        return reordered(place.promotedToMainLine());
    }

    /** The main line has changed only if this place has joined or left it. */
    private PgnCursor reordered(Place moved) {
        if (moved.onMainLine == place.onMainLine) {
            return to(moved);
        }
        Place root = moved.root();
        return root.node.continuesAs(place.root().node)
                ? to(moved)
                : new PgnCursor(frame.endingAt((moved.onMainLine ? moved : root).end()), moved);
    }

    /**
     * Deletes the move that led here with all that follows it, and returns the place before it. Its siblings stay. At the
     * start it deletes every move.
     */
    @CheckReturnValue
    public PgnCursor delete() {
        Place left = place.deleted();
        Node old = (place.isRoot() ? place : place.parent()).node;
        return place.onMainLine ? new PgnCursor(frame.following(old, left), left) : to(left);
    }

    /**
     * Returns a game that starts from this position, with the comments here and all that follows. It has the same tags,
     * but for its start and PlyCount; off the main line its result is {@code *}, unless it ends in mate or stalemate.
     */
    public PgnGame gameFromHere() {
        Map<String, String> tags = new LinkedHashMap<>(
                place.onMainLine ? frame.tags() : ResultTags.withResult(frame.tags(), Results.UNKNOWN));
        tags.keySet().removeIf(name -> TagNames.decidesStart(name) || name.equals(TagNames.PLY_COUNT));
        StartingPoint.tagsFor(position()).forEach(tags::putIfAbsent);
        GameFrame restarted =
                new GameFrame(Collections.unmodifiableMap(tags), position(), frame.end(), null, List.of());
        return new PgnGame(place.onMainLine ? restarted : restarted.endingAt(place.end()), place.node.asRoot());
    }

    /** Tells whether the games are equal, and the paths. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PgnCursor cursor && path().equals(cursor.path()) && game().equals(cursor.game());
    }

    @Override
    public int hashCode() {
        return 31 * position().hashCode() + ply();
    }

    /** Returns the ply, the last move and the position, for debugging. */
    @Override
    public String toString() {
        return "PgnCursor[ply " + ply() + ", " + san().orElse("start") + ", " + position() + "]";
    }

    private Object writeReplace() {
        return new Stored(game(), path());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnCursor is stored as its game and path");
    }

    /** The serial form. */
    private record Stored(PgnGame game, List<Integer> path) implements Serializable {
        private Object readResolve() throws InvalidObjectException {
            return game.cursor().at(path).orElseThrow(() -> new InvalidObjectException("The game has no such path"));
        }
    }

    @JsonValue
    private Json toJson() {
        return new Json(game(), WholeNumber.listOf(path()));
    }

    @JsonCreator
    private static PgnCursor fromJson(Json json) {
        return required(json.game(), "game")
                .cursor()
                .at(asInts(json.path(), "path"))
                .orElseThrow(() -> new IllegalArgumentException("The game has no such path"));
    }

    @JsonForm
    private record Json(PgnGame game, List<WholeNumber> path) {}
}
