package dev.sissa.chess.live;

import static dev.sissa.chess.live.Refusals.require;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.packing.SerialBytes;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import dev.sissa.chess.text.Results;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An immutable game between two players and a clock. It never reads the time: each action takes the instant at which it
 * happens, and returns a new game.
 *
 * <pre>{@code
 * Instant noon = Instant.parse("2026-01-01T12:00:00Z");
 * LiveGame live = LiveGame.start(Game.start(), TimeControl.parse("60+1"), noon)
 *         .apply(Color.WHITE, Move.parse("e2e4"), noon.plusSeconds(5));
 * System.out.println(live.remaining(Color.WHITE, noon.plusSeconds(6)));    // => PT56S
 * System.out.println(live.at(noon.plusSeconds(90)).ending().orElseThrow()); // => 1-0 White wins on time
 * }</pre>
 *
 * <p>An action that arrives after a flag has fallen is not carried out, and returns the game as it ended on time. One that
 * is out of turn, earlier than the last action, or after the game was seen to end throws a
 * {@link RefusedActionException}, as a wrong claim does. That and the errors for a bad move are all a
 * {@link ChessException}, whose explanation can be shown to the player.
 */
@SuppressWarnings("serial") // no field is written: the packed form takes the place of the whole
public final class LiveGame implements ChessValue {
    static final int MOST_PLIES = 100_000;

    private static final long serialVersionUID = 1L;

    /** Both files are in one case, since {@code B1c3} is a bishop's move in SAN. */
    private static final Pattern UCI_MOVE =
            Pattern.compile("(([a-h][1-8]){2}|([A-H][1-8]){2})[A-Za-z]?|[A-Za-z]@[A-Ha-h][1-8]");

    final ClockHistory history;

    private final Game game;
    private final ChessClock clock;
    private final @Nullable Color takeBackProposal;
    private final @Nullable Ending ending;

    LiveGame(
            Game game,
            ChessClock clock,
            ClockHistory history,
            @Nullable Color takeBackProposal,
            @Nullable Ending ending) {
        this.game = game;
        this.clock = clock;
        this.history = history;
        this.takeBackProposal = takeBackProposal;
        this.ending = ending;
    }

    /**
     * Starts the clock of the side to move. Moves that the game has already were made off the clock: they count toward
     * no period, and cannot be taken back.
     *
     * @throws RefusedActionException if the game has more than 100,000 plies
     */
    public static LiveGame start(Game game, TimeControl control, Instant at) {
        return start(game, control, LiveOptions.defaults(), at);
    }

    /** As {@link #start(Game, TimeControl, Instant)}, with options. */
    public static LiveGame start(Game game, TimeControl control, LiveOptions options, Instant at) {
        requireRoom(game.plyCount(), "start");
        ChessClock clock = ChessClock.start(control, options, game.position().sideToMove(), at);
        return afterMove(game, clock, ClockHistory.startingWith(clock.turn));
    }

    /**
     * Returns a game that was played elsewhere, from its moves and what the clock showed after them. It has ended if the
     * game has, and is paused if not.
     *
     * @param start the clock before the first move that has an entry
     * @param clockReadings an entry for each of the last plies, as {@link #clockReadings()} gives them. Earlier moves were
     *     made off the clock, and one with an empty entry took no time
     * @param termination why the game stopped; with {@link Termination#UNKNOWN}, the outcome tells
     * @throws IllegalArgumentException if there are more entries than plies, or the clock starts for the other player
     */
    public static LiveGame fromRecord(
            Game game, ChessClock start, List<Optional<Duration>> clockReadings, Termination termination) {
        requireRoom(game.plyCount(), "read the record");
        Objects.requireNonNull(termination, "termination");
        requireFitting(game, start, clockReadings.size());
        ChessClock clock = new ChessClock(start.rules, start.turn, 0, start.lastAction(), true);
        ClockHistory history = ClockHistory.startingWith(clock.turn);
        boolean anyReading = false;
        for (Optional<Duration> reading : clockReadings) {
            if (reading.isPresent()) {
                anyReading = true;
                clock = clock.pressShowing(reading.get());
                history = history.then(clock.turn, Math.max(Nanos.saturated(reading.get()), 0));
            } else {
                clock = anyReading ? clock.pressed() : clock.pressedUntimed();
                history = history.then(clock.turn, ClockHistory.NO_READING);
            }
        }
        Optional<Ending> ending = game.outcome()
                .map(outcome ->
                        Ending.recorded(outcome, termination, game.position().sideToMove()));
        Optional<Color> late = ending.flatMap(Ending::latePlayer);
        Turn last = late.isPresent() ? clock.turn.withTime(late.get(), 0) : clock.turn;
        return new LiveGame(game, clock.startingOver(last).stopped(), history, null, ending.orElse(null));
    }

    private static void requireFitting(Game game, ChessClock start, int readings) {
        if (readings > game.plyCount()) {
            throw new IllegalArgumentException(
                    "A game of " + game.plyCount() + " plies cannot have " + readings + " clock readings");
        }
        Color last = game.position().sideToMove();
        Color first = readings % 2 == 0 ? last : last.opposite();
        if (start.sideToMove() != first || start.turn.presses() > 0) {
            throw new IllegalArgumentException("The clock must be at its start, with " + first + " to move: " + start);
        }
    }

    /**
     * Reads what {@link #toBytes()} wrote, in this release or an earlier one. It runs no search.
     *
     * @throws PackedFormException if the bytes are damaged, or more than 8 MB
     */
    public static LiveGame fromBytes(byte[] bytes) {
        return PackedLiveGame.unpack(bytes);
    }

    /** Returns the moves, the position, the draw offer and the outcome. It is over when this game is. */
    public Game game() {
        return game;
    }

    /** Returns the clock, which knows the time control and the instant of the last action. It stops when the game ends. */
    public ChessClock clock() {
        return clock;
    }

    /** Returns the options. */
    public LiveOptions options() {
        return clock.rules.options();
    }

    /** Returns how the game ended, or nothing while it goes on. */
    public Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    /** Tells whether the game has ended. Only an action or {@link #at} sees that a flag has fallen. */
    public boolean isOver() {
        return ending != null;
    }

    /** Returns the {@link Ending#result()}, or {@code *} while the game goes on. */
    public String result() {
        return game.result();
    }

    /** Tells whether the game goes on, but its clock is paused. */
    public boolean isPaused() {
        return ending == null && !clock.isRunning();
    }

    /** Returns what a player's clock shows at an instant, as {@link ChessClock#remaining} does. */
    public Duration remaining(Color player, Instant at) {
        return clock.remaining(player, at);
    }

    /** Returns, for each ply, the time that its player had after it; nothing for a move that was made off the clock. */
    public List<Optional<Duration>> clockReadings() {
        return history.readings(game.plyCount());
    }

    /** Returns the first instant at which {@link #at} ends the game, for a server's timer; nothing while no time runs. */
    public Optional<Instant> nextFlagFall() {
        return clock.nextFlagFall();
    }

    /** Returns the game ended on time if a flag is down at an instant, and else this game. It refuses no instant. */
    @CheckReturnValue
    public LiveGame at(Instant now) {
        return clock.hasFlagFallen(now) && ending == null ? timedOut(clock.advancedTo(now, "end on time")) : this;
    }

    /** Returns the game after a player's move, which may end it. It is refused during a pause. */
    @CheckReturnValue
    public LiveGame apply(Color player, Move move, Instant at) {
        Objects.requireNonNull(move, "move");
        return move(player, position -> move, at);
    }

    /**
     * As {@link #apply(Color, Move, Instant)}, for one move in SAN or UCI. The text is read only once the game is known to
     * await this player's move, and fails as {@link San#parse} does.
     */
    @CheckReturnValue
    public LiveGame apply(Color player, String sanOrUci, Instant at) {
        boolean uci = UCI_MOVE.matcher(Blanks.strip(sanOrUci)).matches();
        return move(player, position -> uci ? Uci.parse(position, sanOrUci) : San.parse(position, sanOrUci), at);
    }

    private LiveGame move(Color player, Function<Position, Move> choice, Instant at) {
        if (isOver()) {
            // This throws the game's own refusal, which says how to play on past an automatic draw.
            Game unused = game.play("");
        }
        ChessClock now = clockAt(at, "move");
        if (now.isFlagDown()) {
            return timedOut(now);
        }
        requireTurn(player, "move");
        requireRoom(game.plyCount() + 1, "move");
        ChessClock pressed = now.pressed();
        boolean timed = clock.timeControl().allowance(player).isTimed();
        long reading = timed ? pressed.turn.timeOf(player) : ClockHistory.NO_READING;
        return afterMove(game.apply(choice.apply(game.position())), pressed, history.then(pressed.turn, reading));
    }

    private static LiveGame afterMove(Game played, ChessClock clock, ClockHistory history) {
        Game game = clock.rules.options().hasAutomaticDraws() ? OnlineDraws.endedIfDue(played) : played;
        return new LiveGame(game, clock, history, null, null).withGame(game);
    }

    /** Returns the game with a player's draw offer, as {@link Game#offerDraw} does. Two offers that cross are a draw. */
    @CheckReturnValue
    public LiveGame offerDraw(Color player, Instant at) {
        return act("offer a draw", at, now -> now.withGame(game.offerDraw(player)));
    }

    /** Returns the game drawn because a player accepts the opponent's offer. */
    @CheckReturnValue
    public LiveGame acceptDraw(Color player, Instant at) {
        return act("accept a draw", at, now -> now.withGame(game.acceptDraw(player)));
    }

    /** Returns the game without the opponent's offer, which a player declines. */
    @CheckReturnValue
    public LiveGame declineDraw(Color player, Instant at) {
        return act("decline a draw", at, now -> now.withGame(game.declineDraw(player)));
    }

    /** Returns the draws that a player can claim on the present position, by the rulebook and the options. */
    public Set<DrawReason> claimableDraws(Color player) {
        return isOver() ? Set.of() : OnlineDraws.claimableBy(player, game, options());
    }

    /** Returns the game drawn by a player's claim on the present position. */
    @CheckReturnValue
    public LiveGame claimDraw(Color player, DrawReason reason, Instant at) {
        Color claimant = OnlineDraws.claimant(Objects.requireNonNull(player, "player"), reason, game, options());
        return act(
                "claim a draw", at, now -> now.endedBy(game.claimDraw(claimant, reason), Termination.NORMAL, player));
    }

    /** Returns the game drawn by a claim of the player to move, on the position that a declared move would make. */
    @CheckReturnValue
    public LiveGame claimDraw(Color player, DrawReason reason, Move intendedMove, Instant at) {
        return act("claim a draw", at, now -> {
            requireTurn(player, "declare a move");
            return now.endedBy(game.claimDraw(reason, intendedMove), Termination.NORMAL, player);
        });
    }

    /** Returns the game after a player resigns: lost, or drawn if the opponent is proved unable to mate. */
    @CheckReturnValue
    public LiveGame resign(Color player, Instant at) {
        return act("resign", at, now -> now.endedBy(game.resign(player), Termination.NORMAL, player));
    }

    /** Returns the player whose proposal of a take-back stands, if one does. */
    public Optional<Color> takeBackProposal() {
        return Optional.ofNullable(takeBackProposal);
    }

    /** Returns the game with a player's proposal to take back their last move, and any reply. It lapses at the next move. */
    @CheckReturnValue
    public LiveGame proposeTakeBack(Color player, Instant at) {
        String action = "propose a take-back";
        return act(action, at, now -> {
            require(takeBackProposal != player.opposite(), action, RefusalReason.TAKE_BACK_PENDING);
            require(clock.turn.movesMadeBy(player) > 0, action, RefusalReason.NOTHING_TO_TAKE_BACK);
            return new LiveGame(game, now.clock, history, player, null);
        });
    }

    /**
     * Returns the game as it was when the opponent's last turn began, with both clocks as they were then. No draw offer
     * stands in it.
     */
    @CheckReturnValue
    public LiveGame acceptTakeBack(Color player, Instant at) {
        return answerTakeBack(player, "accept a take-back", at, now -> {
            LiveGame earlier = now.onePlyEarlier();
            return earlier.clock.sideToMove() == player ? earlier.onePlyEarlier() : earlier;
        });
    }

    /** Returns the game without the opponent's proposal of a take-back, which a player declines. */
    @CheckReturnValue
    public LiveGame declineTakeBack(Color player, Instant at) {
        return answerTakeBack(
                player, "decline a take-back", at, now -> new LiveGame(game, now.clock, history, null, null));
    }

    /** Returns the game without a player's own proposal of a take-back. */
    @CheckReturnValue
    public LiveGame withdrawTakeBack(Color player, Instant at) {
        String action = "withdraw a take-back";
        return act(action, at, now -> {
            if (!player.equals(takeBackProposal)) {
                throw Refusals.of(
                        action, RefusalReason.NO_TAKE_BACK_PROPOSAL, "there is no proposal of your own to withdraw");
            }
            return new LiveGame(game, now.clock, history, null, null);
        });
    }

    private LiveGame answerTakeBack(Color player, String action, Instant at, UnaryOperator<LiveGame> answer) {
        return act(action, at, now -> {
            require(takeBackProposal == player.opposite(), action, RefusalReason.NO_TAKE_BACK_PROPOSAL);
            return answer.apply(now);
        });
    }

    private LiveGame onePlyEarlier() {
        ClockHistory before = Objects.requireNonNull(history.before);
        return new LiveGame(
                withoutOffer(game.previous().orElseThrow()), clock.startingOver(before.turn), before, null, null);
    }

    /** Returns the game with its clock paused. Until it is resumed, every action but a move is still possible. */
    @CheckReturnValue
    public LiveGame pause(Instant at) {
        return act("pause", at, now -> withClock(clock.pause(at)));
    }

    /** Returns a paused game with its clock running again. */
    @CheckReturnValue
    public LiveGame resume(Instant at) {
        return act("resume", at, now -> withClock(clock.resume(at)));
    }

    /**
     * Returns the game after the server has been down, with no time taken for that: the clock is paused at
     * {@code lastAlive}, or at the last action if that is later, and resumed {@code now}. A flag that was down by
     * {@code lastAlive} ends the game. A game that is paused or over is returned as it is. It refuses no instant.
     */
    @CheckReturnValue
    public LiveGame afterDowntime(Instant lastAlive, Instant now) {
        Instant stop = lastAlive.isAfter(clock.lastAction()) ? lastAlive : clock.lastAction();
        if (!now.isAfter(stop)) {
            return at(now);
        }
        LiveGame stopped = at(stop);
        return stopped.isOver() || stopped.isPaused() ? stopped : pause(stop).resume(now);
    }

    /** Returns the game with time given to a player, or taken if it is negative, as {@link ChessClock#addTime} does. */
    @CheckReturnValue
    public LiveGame addTime(Color player, Duration time, Instant at) {
        return act("add time", at, now -> withClock(clock.addTime(player, time, at)));
    }

    /** Returns the game ended without a result. Until when a player may ask for that is the server's policy. */
    @CheckReturnValue
    public LiveGame abort(Instant at) {
        return act("abort", at, now -> now.decided(Results.UNKNOWN, Termination.ABANDONED, null));
    }

    /** Returns the game after a player has left it: lost, or drawn if the opponent is proved unable to mate. */
    @CheckReturnValue
    public LiveGame abandon(Color player, Instant at) {
        return act("abandon", at, now -> now.decided(game.resign(player).result(), Termination.ABANDONED, player));
    }

    /** Returns the game lost by a player for breaking a rule, whatever is on the board. */
    @CheckReturnValue
    public LiveGame forfeit(Color player, Instant at) {
        String result = player.equals(Color.WHITE) ? Results.BLACK_WINS : Results.WHITE_WINS;
        return act("forfeit", at, now -> now.decided(result, Termination.RULES_INFRACTION, player));
    }

    /** Returns the game lost by both players, with the result {@code 0-0}. */
    @CheckReturnValue
    public LiveGame forfeitBoth(Instant at) {
        return act("forfeit", at, now -> now.decided(Results.DOUBLE_FORFEIT, Termination.RULES_INFRACTION, null));
    }

    /**
     * Returns the game ended by an arbiter's decision.
     *
     * @throws NotationException if the result is none that {@link Ending#result()} names
     */
    @CheckReturnValue
    public LiveGame adjudicate(String result, Instant at) {
        return adjudicate(result, Termination.ADJUDICATION, at);
    }

    /** As {@link #adjudicate(String, Instant)}, for another cause, such as {@link Termination#EMERGENCY}. */
    @CheckReturnValue
    public LiveGame adjudicate(String result, Termination termination, Instant at) {
        String checked = Results.anySpelling(result);
        if (checked == null) {
            throw new NotationException("result", "expected 1-0, 0-1, 1/2-1/2, 0-0 or *", result, 0);
        }
        return act("adjudicate", at, now -> now.decided(checked, termination, null));
    }

    /**
     * Returns the game ended with an outcome that an arbiter or another server has given, reason and all. The termination is
     * {@linkplain Termination#of(Outcome) the standard's value for it}, or {@code ADJUDICATION} if it gives no reason.
     *
     * @throws RefusedActionException for an outcome that {@link Game#withOutcome} refuses
     */
    @CheckReturnValue
    public LiveGame adjudicate(Outcome outcome, Instant at) {
        Ending implied = Ending.of(outcome);
        Termination termination =
                implied.termination().equals(Termination.UNKNOWN) ? Termination.ADJUDICATION : implied.termination();
        return act(
                "adjudicate",
                at,
                now -> now.endedBy(
                        game.withOutcome(outcome), termination, implied.player().orElse(null)));
    }

    private LiveGame act(String action, Instant at, UnaryOperator<LiveGame> change) {
        ChessClock now = clockAt(at, action);
        return now.isFlagDown() ? timedOut(now) : change.apply(withClock(now));
    }

    private ChessClock clockAt(Instant at, String action) {
        if (ending != null) {
            throw Refusals.of(
                    action, RefusalReason.GAME_OVER, "the game is over (" + OneLine.of(ending.description()) + ")");
        }
        return clock.advancedTo(at, action);
    }

    private void requireTurn(Color player, String action) {
        require(player.equals(clock.sideToMove()), action, RefusalReason.NOT_YOUR_TURN);
    }

    private static void requireRoom(int plies, String action) {
        require(plies <= MOST_PLIES, action, RefusalReason.TOO_LONG);
    }

    private LiveGame withClock(ChessClock changed) {
        return new LiveGame(game, changed, history, takeBackProposal, null);
    }

    private LiveGame withGame(Game changed) {
        return changed.isOver()
                ? endedBy(changed, Ending.of(changed.outcome().orElseThrow()))
                : new LiveGame(changed, clock, history, takeBackProposal, null);
    }

    private LiveGame timedOut(ChessClock stopped) {
        Color late = stopped.sideToMove();
        return withClock(stopped).endedBy(game.timeOut(late), Termination.TIME_FORFEIT, late);
    }

    /** Ends the game by a ruling of the server or an arbiter. */
    private LiveGame decided(String result, Termination termination, @Nullable Color player) {
        return endedBy(game.withOutcome(termination.outcome(result, player)), termination, player);
    }

    private LiveGame endedBy(Game over, Termination termination, @Nullable Color player) {
        return endedBy(over, new Ending(over.outcome().orElseThrow(), termination, player));
    }

    private LiveGame endedBy(Game last, Ending end) {
        return new LiveGame(last, clock.stopped(), history, null, end);
    }

    private static Game withoutOffer(Game game) {
        return game.drawOffer()
                .map(offerer -> game.declineDraw(offerer.opposite()))
                .orElse(game);
    }

    /** Returns the packed form, for storing: the game, the clock and its history, the options, a proposal, the ending. */
    public byte[] toBytes() {
        return PackedLiveGame.pack(this);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LiveGame live
                && takeBackProposal == live.takeBackProposal
                && Objects.equals(ending, live.ending)
                && clock.equals(live.clock)
                && game.equals(live.game)
                && history.isSameAs(live.history);
    }

    @Override
    public int hashCode() {
        return Objects.hash(game, clock, ending);
    }

    /** Returns the game, the clock and any ending, for debugging. */
    @Override
    public String toString() {
        return "LiveGame[" + game + ", " + clock + (ending == null ? "" : ", " + ending) + "]";
    }

    private Object writeReplace() {
        return new Stored(toBytes());
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A LiveGame is read only from its packed form");
    }

    /** The serial form. Stored streams depend on this class's name. */
    private static final class Stored extends SerialBytes {
        private static final long serialVersionUID = 1L;

        Stored(byte[] packed) {
            super(packed);
        }

        @Override
        protected Object unpack(byte[] packed) {
            return fromBytes(packed);
        }
    }

    @JsonValue
    private JsonLiveGame toJson() {
        return JsonLiveGame.of(this);
    }

    @JsonCreator
    private static LiveGame fromJson(JsonLiveGame json) {
        return json.toLiveGame();
    }
}
