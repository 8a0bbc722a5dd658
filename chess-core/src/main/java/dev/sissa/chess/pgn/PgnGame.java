package dev.sissa.chess.pgn;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.packing.JsonFields;
import dev.sissa.chess.pgn.games.CheckedGame;
import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.games.StartingPoint;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.record.RecordedOutcome;
import dev.sissa.chess.pgn.write.ExportWriter;
import dev.sissa.chess.pgn.write.Layout;
import dev.sissa.chess.text.Results;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The immutable record of a game: its tags and a tree of moves, every one of them legal. For every game {@code g},
 * {@code PgnGame.parse(g.toPgn()).equals(g)}, given the {@link PgnOptions} that a game with paragraphs or past the usual
 * limits needs. It is serialized as that text.
 *
 * <pre>{@code
 * PgnGame game = PgnGame.parse("1. f3 e5 2. g4?? (2. e4) Qh4 0-1").withTag("White", "Fool");
 * System.out.println(game.finalPosition().isCheckmate()); // => true
 * System.out.println(game.toPgn().lines().toList().get(8)); // => 1. f3 e5 2. g4 $4 (2. e4) 2... Qh4# 0-1
 * }</pre>
 */
// No field is written. None is transient either, or a serializer that copies fields would lose it in silence.
@SuppressWarnings("serial")
public final class PgnGame implements PgnTags, ChessValue {
    private static final long serialVersionUID = 1L;

    private final Map<String, String> tags;
    private final Position startPosition;
    private final Position finalPosition;

    /** The game as it was read, from which the tree and the warnings are made on demand. It is null once the moves change. */
    private final @Nullable CheckedGame read;

    /** The warnings of a game whose moves or start have changed. */
    private final List<Problem> warnings;

    /** Threads may race to fill it, with equal lines that are safe to share. */
    private @Nullable PgnLine mainLine;

    private PgnGame(
            Map<String, String> unmodifiableTags,
            Position start,
            PgnLine mainLine,
            Position end,
            List<Problem> warnings) {
        this.tags = unmodifiableTags;
        this.startPosition = start;
        this.finalPosition = end;
        this.read = null;
        this.warnings = warnings;
        this.mainLine = mainLine.begunBy(start.sideToMove());
    }

    PgnGame(CheckedGame read) {
        this.tags = Collections.unmodifiableMap(read.tags());
        this.startPosition = read.start();
        this.finalPosition = read.end();
        this.read = read;
        this.warnings = List.of();
    }

    /** The same moves from the same start, with other tags. */
    private PgnGame(PgnGame game, Map<String, String> tags) {
        this.tags = Collections.unmodifiableMap(tags);
        this.startPosition = game.startPosition;
        this.finalPosition = game.finalPosition;
        this.read = game.read;
        this.warnings = game.warnings;
        this.mainLine = game.mainLine;
    }

    /**
     * Reads a text that holds one game. {@link PgnReader} reads any number.
     *
     * @throws PgnException if the game is bad, or the text holds none or several
     */
    public static PgnGame parse(String text) {
        return parse(text, PgnOptions.defaults());
    }

    /** Reads a text that holds one game, with options. It fails as {@link #parse(String)} does. */
    public static PgnGame parse(String text, PgnOptions options) {
        return PgnReader.of(new StringReader(text), options).readOnlyGame();
    }

    /**
     * Returns the game of a line from a position. Its tags say where it starts, and its result if it ends in mate or
     * stalemate. The rest is unknown.
     *
     * @throws IllegalMoveException if a move of the line or of a variation is illegal
     * @throws ChessException for a null move in check
     */
    public static PgnGame of(Position start, PgnLine mainLine) {
        Position end = Trees.play(mainLine, start);
        Map<String, String> tags = ResultTags.withResult(StartingPoint.tagsFor(start), ResultTags.onTheBoard(end));
        return new PgnGame(Collections.unmodifiableMap(tags), start, mainLine, end, List.of());
    }

    /**
     * Returns the record of a game: its start, moves and result. Where the board does not show how it ended, the tags
     * Termination and TerminationDetails do, so that {@link #toLiveGame()} has the same outcome.
     */
    public static PgnGame of(Game game) {
        return LiveRecords.toPgn(game);
    }

    /**
     * Returns the record of a live game, with the tags TimeControl and Termination, and a {@code %clk} after each move that
     * was timed, cut to whole milliseconds. {@link LiveGame#forfeitBoth} is written within the standard, as the result
     * {@code *} by {@code rules infraction}, and any other double forfeit as {@code 0-0}.
     */
    public static PgnGame of(LiveGame live) {
        return LiveRecords.toPgn(live);
    }

    /** This game with other moves, which are known to be legal. */
    PgnGame withTree(PgnLine root) {
        return edited(tags, startPosition, root, endOf(root, startPosition), problems());
    }

    /** This game's tags on moves from another start, which are known to be legal. */
    PgnGame restarted(Position start, PgnLine root, boolean keepsResult) {
        Map<String, String> kept =
                new LinkedHashMap<>(keepsResult ? tags : ResultTags.withResult(tags, Results.UNKNOWN));
        kept.keySet().removeIf(name -> TagNames.decidesStart(name) || name.equals(TagNames.PLY_COUNT));
        StartingPoint.tagsFor(start).forEach(kept::putIfAbsent);
        return edited(Collections.unmodifiableMap(kept), start, root, endOf(root, start), List.of());
    }

    /** Every change of the moves or the start comes through here, so that the result and the PlyCount follow it. */
    private PgnGame edited(
            Map<String, String> newTags, Position start, PgnLine root, Position end, List<Problem> problems) {
        Map<String, String> following = ResultTags.following(newTags, finalPosition, end);
        return new PgnGame(ResultTags.withPlyCount(following, root.plies.size()), start, root, end, problems);
    }

    private static Position endOf(PgnLine line, Position start) {
        Position end = start;
        for (PgnNode ply : line.plies) {
            end = ply.applyTo(end);
        }
        return end;
    }

    @Override
    public Map<String, String> tags() {
        return tags;
    }

    /** Returns {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}, as the Result tag does. */
    public String result() {
        return tag(TagNames.RESULT).orElseThrow();
    }

    /** Returns the position before the first move. */
    public Position startPosition() {
        return startPosition;
    }

    /** Returns the position at the end of the main line. */
    public Position finalPosition() {
        return finalPosition;
    }

    /** Returns the moves that were played, with their annotations and variations. */
    public PgnLine mainLine() {
        PgnLine known = mainLine;
        if (known == null) {
            known = TreeBuilder.build(Objects.requireNonNull(read).movetext(), startPosition.sideToMove());
            mainLine = known;
        }
        return known;
    }

    /** Returns a cursor at the start, with which to go through the tree of moves and to edit it. */
    public PgnCursor cursor() {
        return new PgnCursor(this, Place.root(mainLine(), startPosition));
    }

    /**
     * Returns one tree with the moves of both games, and this game's tags, with the result as {@link #withMainLine} sets it.
     * New moves come after this game's, as variations or where its line ends. A move that both have gets each text, mark and
     * NAG of either once, and keeps its first clock, evaluation or other command. It takes time for the main line and the
     * moves that they share, not for the size of either tree.
     *
     * @throws IllegalArgumentException unless they start from {@linkplain Position#isSamePosition the same position}
     */
    @CheckReturnValue
    public PgnGame merge(PgnGame other) {
        if (startPosition.variant() != other.startPosition.variant()) {
            throw new IllegalArgumentException("Cannot merge games of different variants: "
                    + startPosition.variant().title() + " and "
                    + other.startPosition.variant().title());
        }
        if (!startPosition.isSamePosition(other.startPosition)) {
            throw new IllegalArgumentException("Cannot merge games that start from different positions: "
                    + startPosition + " and " + other.startPosition);
        }
        return withTree(Merger.merge(Branch.root(mainLine()), Branch.root(other.mainLine()))
                .toMainLine());
    }

    /**
     * Returns the moves of the main line.
     *
     * @throws ChessException if one of them is a null move
     */
    public List<Move> moves() {
        short[] packed = packedMoves();
        List<Move> moves = new ArrayList<>(packed.length);
        for (short move : packed) {
            if (move == Movetext.NULL_MOVE) {
                throw new NullMoveException(
                        positions().get(moves.size()), "the rules have none; use mainLine() for such a game");
            }
            moves.add(Move.fromShort(move));
        }
        return Collections.unmodifiableList(moves);
    }

    /** Returns the starting position and the position after each node of the main line. */
    public List<Position> positions() {
        short[] packed = packedMoves();
        Position[] positions = new Position[packed.length + 1];
        positions[0] = startPosition;
        for (int i = 0; i < packed.length; i++) {
            positions[i + 1] = Movetext.apply(packed[i], positions[i]);
        }
        return Collections.unmodifiableList(Arrays.asList(positions));
    }

    /** The moves of the main line, for which a game that was read needs no tree. */
    private short[] packedMoves() {
        if (read != null) {
            return read.movetext().mainLine();
        }
        PgnNode[] nodes = mainLine().plies.toArray();
        short[] packed = new short[nodes.length];
        for (int i = 0; i < nodes.length; i++) {
            packed[i] = (short) nodes[i].move;
        }
        return packed;
    }

    /** Returns what was repaired, ignored or found doubtful in making this game. It is no part of {@link #equals}. */
    public List<PgnWarning> warnings() {
        return problems().stream().map(PgnWarning::of).toList();
    }

    private List<Problem> problems() {
        return read == null ? warnings : read.warnings();
    }

    /**
     * Returns a copy with a tag added or changed. FEN and Variant change the start, as they do in a file.
     *
     * @throws NotationException if PGN cannot carry the name or the value: a line break, say, or an unknown result
     * @throws ChessException if the start changes, and it or one of the moves cannot be played
     * @throws IllegalArgumentException for a result that a mate or stalemate at the end of the main line contradicts
     */
    @CheckReturnValue
    public PgnGame withTag(String name, String value) {
        String standardName = TagNames.checkedName(name);
        Map<String, String> changed = new LinkedHashMap<>(tags);
        String checked = TagNames.checkedValue(standardName, value);
        changed.put(standardName, checked);
        if (standardName.equals(TagNames.RESULT)) {
            ResultTags.requirePossible(checked, finalPosition);
        }
        return withTags(changed, standardName);
    }

    /**
     * Returns a copy without a tag. One of the roster stays, with the value that means unknown.
     *
     * @throws ChessException if the start changes, and one of the moves cannot be played
     */
    @CheckReturnValue
    public PgnGame withoutTag(String name) {
        String standardName = tags.containsKey(name) ? name : TagNames.standardName(name);
        if (TagNames.ROSTER.contains(standardName)) {
            return withTag(standardName, TagNames.unknown(standardName));
        }
        Map<String, String> changed = new LinkedHashMap<>(tags);
        changed.remove(standardName);
        if (standardName.equals(TagNames.FEN)) {
            changed.remove(TagNames.SET_UP);
        }
        return withTags(changed, standardName);
    }

    /** This game with a result that an arbiter or a record gave, which stands even against the board. */
    PgnGame withRecordedResult(String result) {
        return withTags(ResultTags.withResult(tags, result), TagNames.RESULT);
    }

    private PgnGame withTags(Map<String, String> changed, String name) {
        if (!TagNames.decidesStart(name)) {
            return new PgnGame(this, changed);
        }
        StartingPoint start = StartingPoint.of(changed);
        List<Problem> allWarnings = new ArrayList<>(problems());
        allWarnings.addAll(start.repairs());
        Position end = Trees.play(mainLine(), start.position());
        return edited(Collections.unmodifiableMap(start.tags()), start.position(), mainLine(), end, allWarnings);
    }

    /**
     * Returns a copy with other moves, checked as {@link #of(Position, PgnLine)} does. The tags stay, but a main line
     * that ends in mate, stalemate or a variant's ending has that result, and one that has lost such an ending has {@code *}. The
     * Termination of a result that changes is removed, and a PlyCount tag is set to the length of the main line.
     */
    @CheckReturnValue
    public PgnGame withMainLine(PgnLine line) {
        return edited(tags, startPosition, line, Trees.play(line, startPosition), problems());
    }

    /**
     * Returns the main line as a game that has ended as this record says; {@link Game#withoutOutcome()} lets it be played
     * on. Its rulebook is {@link Rulebook#fide()}, with automatic draws {@linkplain Rulebook#withAutomaticDrawsClaimable
     * left to be claimed} if the moves go on past one.
     *
     * <p>The result is taken as written, even against the board. The outcome has a reason only if the board shows it or the
     * tag Termination or TerminationDetails states it. The score {@code 0-0} is a double forfeit. No outcome has the score
     * {@code 1/2-0} or {@code 0-1/2}, so those give {@link dev.sissa.chess.game.Outcome.NoResult}. With {@code *}, the game
     * goes on unless Termination gives a reason why it stopped.
     *
     * @throws ChessException if the main line holds a null move
     */
    public Game toGame() {
        return RecordedOutcome.end(played(), tags);
    }

    /**
     * As {@link #toGame()}, under a rulebook.
     *
     * @throws ChessException if the main line holds a null move
     * @throws IllegalMoveException if the rulebook does not allow a move
     * @throws RefusedActionException if the rulebook ends the game before its last move
     */
    public Game toGame(Rulebook rulebook) {
        return RecordedOutcome.end(played(rulebook), tags);
    }

    /** The game as the moves of the main line leave it. */
    Game played() {
        Game game = Game.startingFrom(startPosition);
        for (Move move : moves()) {
            if (game.isOver()) {
                return played(Rulebook.fide().withAutomaticDrawsClaimable(true));
            }
            game = game.apply(move);
        }
        return game;
    }

    private Game played(Rulebook rulebook) {
        Game game = Game.startingFrom(startPosition, rulebook);
        for (Move move : moves()) {
            game = game.apply(move);
        }
        return game;
    }

    /**
     * Returns {@link #toGame()} as a live game with this record's time control, clocks and termination. An unfinished game
     * is paused, with each clock as it was after that player's last move.
     *
     * <ul>
     *   <li>The tags WhiteClock and BlackClock give the times before the first move.
     *   <li>A move without a {@code %clk} is charged its {@code %emt}, or nothing if it has neither.
     *   <li>Moves before the first {@code %clk} or {@code %emt} count toward a period, but earn no increment.
     *   <li>Without a {@link #timeControl()} the control is unknown, so the clocks do not run, and show their last readings.
     *   <li>If an unfinished game has a player who went {@linkplain #moveTimes() berserk}, it goes on at those odds.
     * </ul>
     *
     * @throws ChessException if the main line holds a null move
     */
    public LiveGame toLiveGame() {
        return LiveRecords.toLiveGame(this, toGame(), LiveOptions.defaults());
    }

    /** As {@link #toLiveGame()}, with what PGN does not record. It also fails as {@link #toGame(Rulebook)} does. */
    public LiveGame toLiveGame(Rulebook rulebook, LiveOptions options) {
        return LiveRecords.toLiveGame(this, toGame(rulebook), options);
    }

    /**
     * Returns how long each move of the main line took: its {@code %emt}, or else what follows from its {@code %clk} and the
     * time control. It is empty where the record does not tell: for a move within a delay, after a missing reading, where a
     * clock rose by more than the control allows, and where a time per move reads its full allowance.
     *
     * <p>If the Site tag names Lichess, a move that ends the game on the board has earned no increment. Nor has any move of a
     * player who went berserk, which the tag WhiteBerserk or BlackBerserk or a first reading of half the time shows.
     */
    public List<Optional<Duration>> moveTimes() {
        return LiveRecords.moveTimes(this);
    }

    /**
     * Writes the game in export format, but with its tags in their own order. It ends with an empty line, so games that are
     * joined make a PGN file. A {@link PgnWriter} can sort the tags, and leave parts out.
     */
    public String toPgn() {
        return toPgn(Layout.USUAL);
    }

    String toPgn(Layout layout) {
        ExportWriter writer = new ExportWriter(tags, startPosition, layout);
        TreeWalk walk = new TreeWalk(mainLine());
        for (TreeWalk.Step step = walk.next(); step != TreeWalk.Step.DONE; step = walk.next()) {
            if (step == TreeWalk.Step.PLY) {
                writer.move(walk.ply().move, walk.ply().nags, walk.ply().comments);
                if (!layout.variations()) {
                    walk.skipVariations();
                }
            } else if (step == TreeWalk.Step.ENTER_LINE) {
                writer.enterLine(walk.line().comments, walk.depth() > 0);
            } else if (walk.depth() >= 0) {
                writer.leaveVariation();
            }
        }
        return writer.finish(result());
    }

    /** Tells whether the tags, in whatever order, and the whole trees agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PgnGame game
                && tags.equals(game.tags)
                && mainLine().equals(game.mainLine());
    }

    @Override
    public int hashCode() {
        return 31 * tags.hashCode() + mainLine().hashCode();
    }

    /** Returns {@link #toPgn()}. */
    @Override
    public String toString() {
        return toPgn();
    }

    private Object writeReplace() {
        return new Stored(toPgn());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("A PgnGame is stored as its PGN text");
    }

    /** The serial form. */
    private record Stored(String pgn) implements Serializable {
        private Object readResolve() throws InvalidObjectException {
            try {
                return parse(pgn == null ? "" : pgn, PgnOptions.OWN_TEXT);
            } catch (PgnException corrupt) {
                InvalidObjectException invalid = new InvalidObjectException(corrupt.getMessage());
                invalid.initCause(corrupt);
                throw invalid;
            }
        }
    }

    @JsonValue
    private String toJson() {
        return JsonFields.readable(toPgn());
    }

    /** Whatever was written must be read, so only Jackson's limit on the length of a string applies. */
    @JsonCreator
    private static PgnGame fromJson(String pgn) {
        return parse(pgn, PgnOptions.OWN_TEXT);
    }
}
