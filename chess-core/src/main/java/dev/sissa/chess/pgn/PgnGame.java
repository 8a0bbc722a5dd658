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
import dev.sissa.chess.pgn.games.CheckedGame;
import dev.sissa.chess.pgn.games.Movetext;
import dev.sissa.chess.pgn.games.StartingPoint;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.record.RecordedOutcome;
import dev.sissa.chess.pgn.record.ResultTags;
import dev.sissa.chess.pgn.tree.Merger;
import dev.sissa.chess.pgn.tree.Node;
import dev.sissa.chess.pgn.tree.Place;
import dev.sissa.chess.pgn.tree.TreeBuilder;
import dev.sissa.chess.pgn.tree.TreeWalk;
import dev.sissa.chess.pgn.write.ExportWriter;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The immutable record of a game: its tags and a tree of moves, every one of them legal. For every game {@code g}
 * within the reader's {@linkplain PgnOptions#withLimitFactor limits}, {@code PgnGame.parse(g.toPgn()).equals(g)}. It is
 * serialized as that text. Equal games give equal answers, but for their {@link #warnings()} and the order of their tags.
 *
 * <pre>{@code
 * PgnGame game = PgnGame.parse("1. f3 e5 2. g4?? (2. e4) Qh4 0-1").withTag("White", "Fool");
 * System.out.println(game.finalPosition().isCheckmate()); // => true
 * System.out.println(game.movetext()); // => 1. f3 e5 2. g4 $4 (2. e4) 2... Qh4# 0-1
 * }</pre>
 */
// No field is written. None is transient either, or a serializer that copies fields would lose it in silence.
@SuppressWarnings("serial")
public final class PgnGame implements PgnTags, ChessValue {
    private static final long serialVersionUID = 1L;

    private final GameFrame frame;

    /** The moves as they were read, from which the tree is made on demand. It is null once they have been edited. */
    private final @Nullable Movetext movetext;

    /** Threads may race to fill it, with equal lines that are safe to share. */
    private @Nullable PgnLine mainLine;

    /** The tree's moves must be legal, and the frame must fit its main line. */
    PgnGame(GameFrame frame, Node root) {
        this(frame, null, new PgnLine(root));
    }

    PgnGame(CheckedGame read) {
        this(
                new GameFrame(Collections.unmodifiableMap(read.tags()), read.start(), read.end(), read, List.of()),
                read.movetext(),
                null);
    }

    private PgnGame(GameFrame frame, @Nullable Movetext movetext, @Nullable PgnLine mainLine) {
        this.frame = frame;
        this.movetext = movetext;
        this.mainLine = mainLine;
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
        Node root = mainLine.playedFrom(start);
        Position end = Place.root(root, start).end().position;
        Map<String, String> tags = ResultTags.withResult(StartingPoint.tagsFor(start), ResultTags.onTheBoard(end));
        return new PgnGame(new GameFrame(Collections.unmodifiableMap(tags), start, end, null, List.of()), root);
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
     *
     * <p>Where the standard has no tag, others are added: TerminationDetails for a reason that neither the board nor
     * Termination gives, WhiteTimeControl and BlackTimeControl for odds, and ClockStartPly for the number of plies that were
     * played before the clock started and count toward no period.
     */
    public static PgnGame of(LiveGame live) {
        return LiveRecords.toPgn(live);
    }

    /** This game with other moves, which are known to be legal. */
    private PgnGame withTree(Node root) {
        return new PgnGame(frame.following(mainLine().root, Place.root(root, startPosition())), root);
    }

    @Override
    public Map<String, String> tags() {
        return frame.tags();
    }

    /** Returns {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}, as the Result tag does. */
    public String result() {
        return tag(TagNames.RESULT).orElseThrow();
    }

    /** Returns the position before the first move. */
    public Position startPosition() {
        return frame.start();
    }

    /** Returns the position at the end of the main line. */
    public Position finalPosition() {
        return frame.end();
    }

    /** Returns the moves that were played, with their annotations and variations. */
    public PgnLine mainLine() {
        PgnLine known = mainLine;
        if (known == null) {
            known = new PgnLine(TreeBuilder.build(
                    Objects.requireNonNull(movetext), startPosition().sideToMove()));
            mainLine = known;
        }
        return known;
    }

    /** Returns a cursor at the start, with which to go through the tree of moves and to edit it. */
    public PgnCursor cursor() {
        return new PgnCursor(frame, Place.root(mainLine().root, startPosition()));
    }

    /**
     * Returns one tree with the moves of both games, and this game's tags, with the result as {@link #withMainLine} sets it.
     * New moves come after this game's, as variations or where its line ends. A move that both have gets each text, mark and
     * NAG of either once, and keeps its first clock, evaluation or other command. It takes time for the main line and the
     * moves that they share, not for the size of either tree.
     *
     * <p>Different texts stay separate comments, which chess.js cannot load. To join those of a node, call
     * {@code withComments(List.of(String.join(" ", node.comments())))}.
     *
     * @throws IllegalArgumentException unless they start from {@linkplain Position#isSamePosition the same position}
     */
    @CheckReturnValue
    public PgnGame merge(PgnGame other) {
        if (startPosition().variant() != other.startPosition().variant()) {
            throw new IllegalArgumentException("Cannot merge games of different variants: "
                    + startPosition().variant().title() + " and "
                    + other.startPosition().variant().title());
        }
        if (!startPosition().isSamePosition(other.startPosition())) {
            throw new IllegalArgumentException("Cannot merge games that start from different positions: "
                    + startPosition() + " and " + other.startPosition());
        }
        return withTree(Merger.merge(mainLine().root, other.mainLine().root));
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
        positions[0] = startPosition();
        for (int i = 0; i < packed.length; i++) {
            positions[i + 1] = Movetext.apply(packed[i], positions[i]);
        }
        return Collections.unmodifiableList(Arrays.asList(positions));
    }

    /** The moves of the main line, for which a game that was read needs no tree. */
    private short[] packedMoves() {
        if (movetext != null) {
            return movetext.mainLine();
        }
        Node node = mainLine().root;
        short[] packed = new short[node.length()];
        for (int i = 0; i < packed.length; i++) {
            node = node.child(0);
            packed[i] = (short) node.ply().move();
        }
        return packed;
    }

    /** Returns what was repaired, ignored or found doubtful in making this game. It is no part of {@link #equals}. */
    public List<PgnWarning> warnings() {
        List<Problem> inReading =
                frame.source() == null ? List.of() : frame.source().warnings();
        return Stream.concat(inReading.stream(), frame.repairs().stream())
                .map(PgnWarning::of)
                .toList();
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
        if (value.equals(tags().get(name))) {
            return this;
        }
        String standardName = TagNames.checkedName(name);
        Map<String, String> changed = new LinkedHashMap<>(tags());
        String checked = TagNames.checkedValue(standardName, value);
        changed.put(standardName, checked);
        if (standardName.equals(TagNames.RESULT)) {
            ResultTags.requirePossible(checked, finalPosition());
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
        String standardName = tags().containsKey(name) ? name : TagNames.standardName(name);
        if (TagNames.ROSTER.contains(standardName)) {
            return withTag(standardName, TagNames.unknown(standardName));
        }
        Map<String, String> changed = new LinkedHashMap<>(tags());
        changed.remove(standardName);
        if (standardName.equals(TagNames.FEN)) {
            changed.remove(TagNames.SET_UP);
        }
        return withTags(changed, standardName);
    }

    /** This game with a result that an arbiter or a record gave, which stands even against the board. */
    PgnGame withRecordedResult(String result) {
        return new PgnGame(frame.withTags(ResultTags.withResult(tags(), result)), movetext, mainLine);
    }

    private PgnGame withTags(Map<String, String> changed, String name) {
        // A spelling in another case would be taken for this tag when the game is read again.
        changed.keySet()
                .removeIf(other -> !other.equals(name)
                        && other.equalsIgnoreCase(name)
                        && TagNames.standardName(other).equals(name));
        if (!TagNames.decidesStart(name)) {
            return new PgnGame(frame.withTags(changed), movetext, mainLine);
        }
        StartingPoint start = StartingPoint.of(changed);
        List<Problem> repairs = Stream.concat(frame.repairs().stream(), start.repairs().stream())
                .toList();
        Place root = Place.root(mainLine().playedFrom(start.position()), start.position());
        // Other counters change the last position, but not how the main line ends.
        boolean sameLine = start.position().isSamePosition(startPosition());
        Place last = root.end();
        GameFrame restarted = new GameFrame(
                Collections.unmodifiableMap(start.tags()),
                root.position,
                sameLine ? last.position : frame.end(),
                frame.source(),
                repairs);
        return new PgnGame(sameLine ? restarted : restarted.endingAt(last), root.node);
    }

    /**
     * Returns a copy with other moves, checked as {@link #of(Position, PgnLine)} does. If the main line has the same moves as
     * before, every tag stays. If not, and it ends in mate, stalemate or a variant's ending, it gets that result; and if it has
     * lost the ending that gave its result, {@code *}. The Termination of a result that changes is removed, and a PlyCount tag
     * is set to the new length.
     */
    @CheckReturnValue
    public PgnGame withMainLine(PgnLine line) {
        return withTree(line.playedFrom(startPosition()));
    }

    /**
     * Returns the main line as a game that has ended as this record says; {@link Game#withoutOutcome()} lets it be played
     * on. Its rulebook is {@link Rulebook#fide()}, with automatic draws {@linkplain Rulebook#withAutomaticDrawsClaimable
     * left to be claimed} if the moves go on past one.
     *
     * <p>The result is taken as written, even against the board. The outcome has a reason only if the board shows it or the
     * tag Termination or TerminationDetails states it, in the standard's words, in Chess.com's such as {@code Anna won on time},
     * or as cutechess's {@code illegal move}. The score {@code 0-0} is a double forfeit. No outcome has the score
     * {@code 1/2-0} or {@code 0-1/2}, so those give {@link dev.sissa.chess.game.Outcome.NoResult}. With {@code *}, the game
     * goes on unless Termination gives a reason why it stopped.
     *
     * @throws ChessException if the main line holds a null move
     */
    public Game toGame() {
        return RecordedOutcome.end(played(), tags());
    }

    /**
     * As {@link #toGame()}, under a rulebook.
     *
     * @throws ChessException if the main line holds a null move
     * @throws IllegalMoveException if the rulebook does not allow a move
     * @throws RefusedActionException if the rulebook ends the game before its last move
     */
    public Game toGame(Rulebook rulebook) {
        return RecordedOutcome.end(played(rulebook), tags());
    }

    /** The game as the moves of the main line leave it. If they go on past an automatic draw, such draws must be claimed. */
    Game played() {
        Game game = Game.startingFrom(startPosition());
        for (Move move : moves()) {
            if (game.isOver()) {
                return played(Rulebook.fide().withAutomaticDrawsClaimable(true));
            }
            game = game.apply(move);
        }
        return game;
    }

    private Game played(Rulebook rulebook) {
        Game game = Game.startingFrom(startPosition(), rulebook);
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
     * joined make a PGN file. A {@link PgnFormat} can sort the tags, and leave parts out.
     *
     * <p>A comment that holds a closing brace is written after a semicolon, on one line however long it is. That is standard,
     * but {@code pgn-extract} does not read it, and reads a null move in the main line only when told to.
     */
    public String toPgn() {
        return toPgn(PgnFormat.defaults());
    }

    /** Writes the game as a {@link PgnWriter} of this format does. */
    public String toPgn(PgnFormat format) {
        ExportWriter writer = new ExportWriter(startPosition(), format.layout);
        writer.tags(tags());
        return write(writer).append("\n\n").toString();
    }

    /** Writes the moves, their annotations and the result, without the tags. Only a comment can break the line. */
    public String movetext() {
        return movetext(PgnFormat.defaults().withLineWidth(Integer.MAX_VALUE));
    }

    /** Writes the {@link #movetext()} in a format, which may wrap it or leave parts out. */
    public String movetext(PgnFormat format) {
        return write(new ExportWriter(startPosition(), format.layout)).toString();
    }

    private StringBuilder write(ExportWriter writer) {
        if (movetext != null && movetext.isInExportOrder()) {
            movetext.sendTo(writer); // Building no tree writes such games 1.2 times as fast.
        } else {
            TreeWalk.send(mainLine().root, writer);
        }
        return writer.finish(result());
    }

    /** Tells whether the tags, in whatever order, and the whole trees agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof PgnGame game
                && tags().equals(game.tags())
                && mainLine().equals(game.mainLine());
    }

    @Override
    public int hashCode() {
        return 31 * tags().hashCode() + mainLine().hashCode();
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
        return JsonPgn.write(this);
    }

    @JsonCreator
    private static PgnGame fromJson(String pgn) {
        return JsonPgn.read(pgn);
    }
}
