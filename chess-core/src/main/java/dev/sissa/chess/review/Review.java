package dev.sissa.chess.review;

import static dev.sissa.chess.packing.JsonFields.orEmpty;
import static dev.sissa.chess.packing.JsonFields.requireAgreement;
import static dev.sissa.chess.packing.JsonFields.required;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.engine.EngineException;
import dev.sissa.chess.engine.SearchLimit;
import dev.sissa.chess.engine.UciEngine;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.internal.DrawCounts;
import dev.sissa.chess.packing.JsonForm;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnCursor;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.text.Results;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The errors in the main line of a game, and the accuracy of its players, as Lichess works them out.
 *
 * <pre>{@code
 * Review review = Review.of(PgnGame.parse("1. f3 {[%eval -0.6]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4#"));
 * System.out.println(review.moves()); // => [f3 -0.60 INACCURACY, e5 -0.60, g4 #-1 BLUNDER, Qh4# #-0]
 * System.out.println(Math.round(review.accuracy(Color.BLACK).orElseThrow())); // => 100
 * }</pre>
 *
 * <p>The initial position counts as +0.15. For any other start, the evaluation comes from the engine, or from a
 * {@code %eval} before the first move. If a variant's own initial position has neither, it counts as +0.15 too. The last
 * position of a game that is drawn by a rule, such as stalemate or repetition, counts as 0.
 */
@SuppressWarnings("serial") // the list is an unmodifiable one of the JDK's
public final class Review implements ChessValue {
    private static final long serialVersionUID = 1L;
    private static final Evaluation INITIAL = new Evaluation.Centipawns(15);

    private final PgnGame game;

    /** The evaluation of the start that an engine or a comment gave, unless that is the standard initial position. */
    private final @Nullable Evaluation givenStart;

    private final List<ReviewedMove> moves;

    private Review(PgnGame game, @Nullable Evaluation givenStart, List<ReviewedMove> moves) {
        this.game = game;
        this.givenStart = givenStart;
        this.moves = List.copyOf(moves);
    }

    /** There is an opinion of the start, and of the position after each move. */
    private Review(PgnGame game, List<Opinion> opinions, boolean byEngine) {
        this.game = game;
        this.givenStart = game.startPosition().isSamePosition(Position.initial())
                ? null
                : opinions.get(0).evaluation();
        List<Optional<Duration>> times = game.moveTimes();
        List<ReviewedMove> reviewed = new ArrayList<>();
        List<Position> positions = game.positions();
        List<PgnNode> nodes = game.mainLine().nodes();
        for (int ply = 0; ply < times.size(); ply++) {
            Opinion before = ply == 0 ? opinions.get(0).withEvaluation(start()) : opinions.get(ply);
            Opinion after = opinions.get(ply + 1);
            reviewed.add(new ReviewedMove(
                    positions.get(ply),
                    nodes.get(ply),
                    before,
                    after,
                    times.get(ply).orElse(null),
                    byEngine));
        }
        this.moves = List.copyOf(reviewed);
    }

    /**
     * An engine scores a drawn end as if play went on. A repetition or fifty moves count if the result is a draw. So do five
     * occurrences or 75 moves, but these do not overrule an evaluation that someone wrote.
     */
    private static List<Opinion> withDrawnEnd(List<Opinion> opinions, PgnGame game, boolean byEngine) {
        Position end = game.finalPosition();
        long occurrences = game.positions().stream().filter(end::isSamePosition).count();
        boolean claimable =
                occurrences >= DrawCounts.THREEFOLD || end.halfmoveClock() >= DrawCounts.FIFTY_MOVES_IN_PLIES;
        boolean automatic =
                occurrences >= DrawCounts.FIVEFOLD || end.halfmoveClock() >= DrawCounts.SEVENTY_FIVE_MOVES_IN_PLIES;
        boolean drawn = (claimable && game.result().equals(Results.DRAW))
                || (automatic ? byEngine : Game.startingFrom(end).isDraw());
        if (drawn && end.winner().isEmpty() && opinions.size() > 1) {
            opinions.set(opinions.size() - 1, Opinion.DRAWN);
        }
        return opinions;
    }

    private @Nullable Evaluation start() {
        Position start = game.startPosition();
        return givenStart == null && start.isSamePosition(Position.initial(start.variant())) ? INITIAL : givenStart;
    }

    /** Reviews a game by its {@code %eval} comments. Nothing is guessed for a move that has none. */
    public static Review of(PgnGame game) {
        return new Review(game, withDrawnEnd(writtenOpinions(game), game, false), false);
    }

    private static List<Opinion> writtenOpinions(PgnGame game) {
        List<Opinion> opinions = new ArrayList<>();
        Evaluation last = Annotations.startEvaluation(game).orElse(null);
        for (PgnNode node : game.mainLine().nodes()) {
            opinions.add(new Opinion(last, Annotations.enginesChoice(node), List.of()));
            last = node.evaluation().orElse(null);
        }
        opinions.add(new Opinion(last, List.of(), List.of()));
        return opinions;
    }

    /**
     * Reviews a game with an engine, which starts a new game and searches each position of the main line once. An
     * interrupt ends the review, and closes the engine as it does in any search.
     *
     * @param limit the limit of each search
     * @throws IllegalArgumentException if the limit is infinite
     * @throws EngineException if the engine fails or lacks the game's variant, or the thread is interrupted
     */
    public static Review of(PgnGame game, UciEngine engine, SearchLimit limit) {
        return of(game, engine, limit, share -> {});
    }

    /**
     * Reviews a game as {@link #of(PgnGame, UciEngine, SearchLimit)} does, and reports its progress.
     *
     * @param progress is given the share of the positions that are done, up to 1, after each search. If it throws, the
     *     review ends with that exception and the engine stays open
     */
    public static Review of(PgnGame game, UciEngine engine, SearchLimit limit, DoubleConsumer progress) {
        if (limit.isInfinite()) {
            throw new IllegalArgumentException("A review needs a limit for its searches, or it would never end");
        }
        List<Game> games = gamesAfterEachMove(game);
        List<Opinion> opinions = new ArrayList<>();
        engine.newGame();
        for (Game played : games) {
            // Another thread's search would stop this one early.
            synchronized (engine) {
                opinions.add(Opinion.of(engine.analyze(played, limit)));
            }
            progress.accept((double) opinions.size() / games.size());
        }
        return new Review(game, withDrawnEnd(opinions, game, true), true);
    }

    /** A record may go on past a draw. It may also hold a null move, which UCI lacks, so the history starts anew there. */
    private static List<Game> gamesAfterEachMove(PgnGame game) {
        Rulebook rules = Rulebook.fide().withAutomaticDrawsClaimable(true);
        List<Position> positions = game.positions();
        List<Game> games = new ArrayList<>(List.of(Game.startingFrom(game.startPosition(), rules)));
        for (PgnNode node : game.mainLine().nodes()) {
            Game last = games.get(games.size() - 1);
            games.add(node.move()
                    .filter(move -> !last.isOver())
                    .map(last::apply)
                    .orElseGet(() -> Game.startingFrom(positions.get(games.size()), rules)));
        }
        return games;
    }

    /** Returns what was found for each node of the main line, in their order. */
    public List<ReviewedMove> moves() {
        return moves;
    }

    /**
     * Returns the place in the game just after one of the {@link #moves()}, which has its number and its position.
     *
     * @throws IllegalArgumentException if the move is from another review
     */
    @SuppressWarnings("ReferenceEquality") // A repeated move can be equal to an earlier one.
    public PgnCursor cursorAfter(ReviewedMove move) {
        PgnCursor cursor = game.cursor();
        for (ReviewedMove each : moves) {
            cursor = cursor.next().orElseThrow();
            if (each == move) {
                return cursor;
            }
        }
        throw new IllegalArgumentException("The move " + move.san() + " is not from this review");
    }

    /**
     * Returns a player's accuracy, from 0 to 100, over the moves that have one. A move that wins on the board
     * is left out. It is empty unless another of that player's moves has an evaluation both before and after it.
     */
    public OptionalDouble accuracy(Color player) {
        return averageCentipawnLoss(player).isPresent()
                ? OptionalDouble.of(Accuracy.ofPlayer(player, start(), measuredMoves()))
                : OptionalDouble.empty();
    }

    /**
     * Returns how far the evaluation fell in a player's average move, over the same moves as the {@link #accuracy}. A rise
     * counts as 0, and a mate or any advantage beyond ten pawns as ten pawns.
     */
    public OptionalDouble averageCentipawnLoss(Color player) {
        return measuredMoves().stream()
                .filter(move -> player.equals(move.player()))
                .flatMapToDouble(ReviewedMove::centipawnLoss)
                .average();
    }

    private List<ReviewedMove> measuredMoves() {
        return moves.stream().filter(move -> !move.winsOnTheBoard()).toList();
    }

    /**
     * Returns the game with each evaluation as {@code %eval}, and for each error its NAG, its explanation with the marks, and
     * the better line as a variation. Nothing is added twice.
     *
     * <p>The NAGs and explanations of an earlier review are replaced, and all else stays, its variations too. A NAG counts as an
     * earlier review's only if the game's own evaluations call for it. An evaluation that the engine's replaces is kept as
     * {@code %oldeval}. A move that is spared a judgement because the engine chose it gets {@code %bestmove}, so that
     * {@link #of(PgnGame)} spares it too. The commands {@code %explained} and {@code %ownnag} let a later review tell its own
     * work from a person's.
     */
    public PgnGame annotated() {
        Review earlier = new Review(game, writtenOpinions(game), false);
        return Annotations.withMoves(
                givenStart == null ? game : Annotations.withStartEvaluation(game, givenStart), moves, earlier.moves);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Review review
                && game.equals(review.game)
                && Objects.equals(givenStart, review.givenStart)
                && moves.equals(review.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(game, givenStart, moves);
    }

    /** Returns the {@link #moves()}, for debugging. */
    @Override
    public String toString() {
        return "Review" + moves;
    }

    @JsonValue
    private Json toJson() {
        return new Json(
                game,
                givenStart,
                moves,
                ReviewedMove.orNull(accuracy(Color.WHITE)),
                ReviewedMove.orNull(accuracy(Color.BLACK)));
    }

    @JsonCreator
    private static Review fromJson(Json json) {
        PgnGame game = required(json.game(), "game");
        List<ReviewedMove> moves = orEmpty(json.moves(), "moves");
        requireAgreement(moves.size(), game.mainLine().nodes().size(), "moves");
        return new Review(game, json.startEvaluation(), moves);
    }

    /** The accuracies follow from the rest, so they are not read. */
    @JsonForm
    private record Json(
            PgnGame game,
            @Nullable Evaluation startEvaluation,
            List<ReviewedMove> moves,
            @Nullable Double whiteAccuracy,
            @Nullable Double blackAccuracy) {}
}
