package dev.sissa.chess.game;

import static dev.sissa.chess.game.Preconditions.requireAgreementAllowed;
import static dev.sissa.chess.game.Preconditions.requireInPlay;
import static dev.sissa.chess.game.Preconditions.requireOfferTo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalMoveException;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.PackedFormException;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.notation.AmbiguousMoveException;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.tablebase.Tablebase;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An immutable game under a {@link Rulebook}: its moves, any draw offer, and its outcome. Each action returns a new game
 * that shares the history of the old one, so branching and taking back cost nothing.
 *
 * <pre>{@code
 * Game game = Game.start().play("1. f3 e5 2. g4").apply(Move.parse("d8h4"));
 * System.out.println(game.toSan());                 // => 1. f3 e5 2. g4 Qh4#
 * System.out.println(game.outcome().orElseThrow()); // => Win[winner=BLACK, reason=CHECKMATE]
 * System.out.println(game.result());                // => 0-1
 * }</pre>
 *
 * <p>A finished game refuses every action with a {@link RefusedActionException}. Only {@link #resign}, {@link #timeOut}
 * and, under the classic rules, the methods about claims run a search. If an interrupt stops it, they give no ruling
 * and throw that exception too. In a variant no search runs: a player who resigns or runs out of time draws only if the
 * opponent lacks the material to win, or the position is dead.
 */
@SuppressWarnings("serial") // no field is written: a SerialGame takes the place of the whole
public final class Game implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final Rulebook rulebook;
    private final History history;
    private final @Nullable Color offer;
    private final @Nullable Outcome outcome;

    Game(Rulebook rulebook, History history, @Nullable Color offer, @Nullable Outcome outcome) {
        this.rulebook = rulebook;
        this.history = history;
        this.offer = outcome == null ? offer : null;
        this.outcome = outcome;
    }

    /** Returns a game of standard chess under {@link Rulebook#fide()}, before its first move. */
    public static Game start() {
        return start(Rulebook.fide());
    }

    /** Returns a game from the standard starting position under a rulebook. */
    public static Game start(Rulebook rulebook) {
        return startingFrom(Position.initial(), rulebook);
    }

    /** Returns a game from a position of any variant under {@link Rulebook#fide()}. It may be over at once. */
    public static Game startingFrom(Position position) {
        return startingFrom(position, Rulebook.fide());
    }

    /**
     * Returns a game from a position under a rulebook. It may be over at once.
     *
     * @throws IllegalArgumentException for a position of a variant with a classic rulebook, or with one of their options
     */
    public static Game startingFrom(Position position, Rulebook rulebook) {
        if (!rulebook.canReferee(position.variant())) {
            throw new IllegalArgumentException("The classic rules hold only for standard chess, so a game of "
                    + position.variant().title() + " needs Rulebook.fide(), not " + rulebook);
        }
        History history = History.startingFrom(position);
        return new Game(rulebook, history, null, Rulings.automatic(history, rulebook));
    }

    /**
     * Reads what {@link #toBytes()} wrote, in this release or an earlier one. It runs no search.
     *
     * @throws PackedFormException if the bytes are not the packed form of a game that its rulebook allows
     */
    public static Game fromBytes(byte[] bytes) {
        return PackedGame.unpack(bytes);
    }

    /** Returns the rules of this game. */
    public Rulebook rulebook() {
        return rulebook;
    }

    /** Returns the position on the board. Unlike the game, it always answers by the modern rules. */
    public Position position() {
        return history.position();
    }

    /** Returns the position from which the game began. */
    public Position startPosition() {
        return history.start();
    }

    /** Returns the moves that were played, first to last. */
    public List<Move> moves() {
        return history.moves();
    }

    /** Returns the starting position and the position after each move. */
    public List<Position> positions() {
        return history.positions();
    }

    /** Returns the number of moves that were played, counting each side's. */
    public int plyCount() {
        return history.plyCount();
    }

    /** Returns the move that was played last, if any was. */
    public Optional<Move> lastMove() {
        return Optional.ofNullable(history.lastMove());
    }

    /**
     * Takes back a move: returns the game to which the last move was applied, with the draw offer that stood then. Any
     * ending is taken back with it, even a later claim or resignation. Before the first move it returns nothing.
     */
    @CheckReturnValue
    public Optional<Game> previous() {
        return Optional.ofNullable(history.before())
                .map(before -> new Game(rulebook, before, history.offerBefore(), null));
    }

    /**
     * Returns the game as it was after so many plies, as repeated {@link #previous()} gives it.
     *
     * @throws IndexOutOfBoundsException unless the number is from 0 to {@link #plyCount()}
     */
    @CheckReturnValue
    public Game atPly(int plies) {
        if (plies < 0 || plies > plyCount()) {
            throw new IndexOutOfBoundsException("A game of " + plyCount() + " plies has no ply " + plies);
        }
        Game game = this;
        while (game.plyCount() > plies) {
            game = game.previous().orElseThrow();
        }
        return game;
    }

    /** Returns the pieces of both sides that were captured, in order. In Atomic they are all that exploded. */
    public List<Piece> capturedPieces() {
        return GameViews.capturedPieces(this);
    }

    /** Returns how often the position on the board has occurred, this time included. */
    public int repetitionCount() {
        return Repetition.count(history, rulebook, Integer.MAX_VALUE);
    }

    /** Returns how the game ended, or nothing while it goes on. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Tells whether the game has ended. A draw that could be claimed ends nothing. */
    public boolean isOver() {
        return outcome != null;
    }

    /** Returns the side that has won, if one has. */
    public Optional<Color> winner() {
        return outcome instanceof Outcome.Win win ? Optional.of(win.winner()) : Optional.empty();
    }

    /** Tells whether the game has ended in a draw. */
    public boolean isDraw() {
        return outcome instanceof Outcome.Draw;
    }

    /** Returns the {@link Outcome#result()}, such as {@code 1-0}, or {@code *} while the game goes on. */
    public String result() {
        return outcome == null ? "*" : outcome.result();
    }

    /** Returns the moves that the rulebook allows; none once the game is over. */
    public List<Move> legalMoves() {
        return isOver() ? List.of() : rulebook.pawnRules().legalMoves(position());
    }

    /**
     * Returns the {@link #legalMoves()} for a board on a screen: each square whose piece can move, and where to, with
     * one square for each castling. Drops are left out, since they start on no square.
     */
    public Map<Square, SquareSet> legalDestinations() {
        return GameViews.destinations(legalMoves());
    }

    /** Tells whether a move is one of {@link #legalMoves()}. */
    public boolean isLegal(Move move) {
        return !isOver() && rulebook.pawnRules().whyIllegal(position(), move).isEmpty();
    }

    /**
     * Returns why the rulebook does not allow a move, or nothing if it does.
     *
     * @throws RefusedActionException if the game is over, as {@link #apply} does
     */
    public Optional<IllegalReason> whyIllegal(Move move) {
        requireInPlay(this, move);
        return rulebook.pawnRules().whyIllegal(position(), move);
    }

    /**
     * Returns the game after a move, which may end it. A draw offer lapses unless the mover made it.
     *
     * @throws IllegalMoveException if the rulebook does not allow the move
     * @throws RefusedActionException if the game is over
     */
    @CheckReturnValue
    public Game apply(Move move) {
        requireInPlay(this, move);
        History next = historyWith(move);
        return new Game(rulebook, next, offerAfterMove(offer, position()), Rulings.automatic(next, rulebook));
    }

    /** Returns the game after consecutive moves. It fails as {@link #apply} does, at the first that is refused. */
    @CheckReturnValue
    public Game play(List<Move> moves) {
        Game game = this;
        for (Move move : moves) {
            game = game.apply(move);
        }
        return game;
    }

    /**
     * Returns the game after a line such as {@code 1. e4 e5 2. Nf3}, or a single move, as {@link San#parseLine} reads it.
     * A result at the end of the line does not end the game. A line holds moves of both sides, so read a player's one
     * move with {@link San#parse} and {@link #apply} it.
     *
     * @throws NotationException if the text cannot be read
     * @throws AmbiguousMoveException if a move fits several
     * @throws IllegalMoveException if the rulebook does not allow a move
     * @throws RefusedActionException if the game is over, or is drawn before the line ends
     */
    @CheckReturnValue
    public Game play(String san) {
        if (isOver()) {
            throw Preconditions.noMoreMoves(this, "play on");
        }
        return play(San.parseLine(position(), san));
    }

    History history() {
        return history;
    }

    History historyWith(Move move) {
        PawnRules pawnRules = rulebook.pawnRules();
        // Position.apply checks the modern rules anyway, and most games should not pay for that twice.
        if (!pawnRules.equals(PawnRules.modern())) {
            Optional<IllegalReason> reason = pawnRules.whyIllegal(position(), move);
            if (reason.isPresent()) {
                throw new IllegalMoveException(position(), move, reason.get());
            }
        }
        return history.then(move, offer);
    }

    static @Nullable Color offerAfterMove(@Nullable Color offer, Position before) {
        return offer == before.sideToMove() ? offer : null;
    }

    /** Returns the draws that the player to move can claim on the present position. */
    public Set<DrawReason> claimableDraws() {
        return claimableDraws(position().sideToMove());
    }

    /** Returns the draws that a player can claim on the present position. */
    public Set<DrawReason> claimableDraws(Color claimant) {
        return isOver() ? Set.of() : claimBy(claimant).validReasons();
    }

    /** Returns the draws that a player can claim, when under the classic rules a win in these tables defeats fifty moves. */
    public Set<DrawReason> claimableDraws(Color claimant, Tablebase tablebase) {
        return isOver() ? Set.of() : claimBy(claimant).judgedWith(tablebase).validReasons();
    }

    /** Returns the legal moves that the player to move can declare in order to claim this draw. */
    public List<Move> movesAllowingClaim(DrawReason reason) {
        DeclaredChecks checks = new DeclaredChecks(position(), rulebook);
        return legalMoves().stream()
                .filter(move -> Claim.onDeclaredMove(historyWith(move), rulebook, checks)
                        .isValid(reason))
                .toList();
    }

    /**
     * Returns the game drawn by a claim of the player to move, on the present position. The Laws' penalties for a wrong
     * claim are left to the caller: adding time to the opponent's clock, playing a declared move, and treating the
     * claim as an offer.
     *
     * @throws RefusedActionException if the claim is wrong; it says what is missing
     */
    @CheckReturnValue
    public Game claimDraw(DrawReason reason) {
        return claimDraw(position().sideToMove(), reason);
    }

    /**
     * Returns the game drawn by a player's claim on the present position. The player who is not to move can claim only
     * fifty moves, and only under the classic rules.
     *
     * @throws RefusedActionException if the claim is wrong; it says what is missing
     */
    @CheckReturnValue
    public Game claimDraw(Color claimant, DrawReason reason) {
        return judge("claim " + reason + " for " + claimant, () -> claimBy(claimant), reason);
    }

    /**
     * As {@link #claimDraw(Color, DrawReason)}. Under the classic rules the opponent's win in these tables, even a
     * cursed one, defeats a claim of fifty moves. The refusal says how the win begins. Under older pawn rules the
     * tables judge only positions without pawns. The drawn game is stored and opened without the tables.
     */
    @CheckReturnValue
    public Game claimDraw(Color claimant, DrawReason reason, Tablebase tablebase) {
        return judge(
                "claim " + reason + " for " + claimant, () -> claimBy(claimant).judgedWith(tablebase), reason);
    }

    /**
     * Returns the game drawn by a claim of the player to move, on the position that a move would make. The move does
     * not enter the history. To claim a perpetual check that has not yet repeated, the move must check, and every reply
     * must leave the claimant able to check without end.
     *
     * @throws IllegalMoveException if the rulebook does not allow the move
     * @throws RefusedActionException if the move would mate or the claim is wrong; it says what is missing
     */
    @CheckReturnValue
    public Game claimDraw(DrawReason reason, Move intendedMove) {
        return judge("claim " + reason + " by declaring " + intendedMove, () -> claimOn(intendedMove), reason);
    }

    private Claim claimBy(Color claimant) {
        return Claim.by(Objects.requireNonNull(claimant, "claimant"), history, rulebook);
    }

    private Claim claimOn(Move intendedMove) {
        return Claim.onDeclaredMove(historyWith(intendedMove), rulebook, new DeclaredChecks(position(), rulebook));
    }

    private Game judge(String action, Supplier<Claim> claim, DrawReason reason) {
        requireInPlay(this, action);
        Optional<Refusal> refusal = claim.get().refusal(reason);
        if (refusal.isPresent()) {
            throw refusal.get().toException(action, position());
        }
        return endedBy(new Outcome.Draw(reason));
    }

    /** Returns the player whose draw offer stands, if one does. */
    public Optional<Color> drawOffer() {
        return Optional.ofNullable(offer);
    }

    /**
     * Returns the game with a player's draw offer, which stands until the opponent moves or declines. If the opponent's
     * own offer stands, both want a draw and it is agreed.
     *
     * @throws RefusedActionException if the rulebook allows no agreement yet
     */
    @CheckReturnValue
    public Game offerDraw(Color player) {
        requireAgreementAllowed(this, "offer a draw");
        return offer == player.opposite() ? agreeDraw() : new Game(rulebook, history, player, null);
    }

    /**
     * Returns the game drawn because a player accepts the opponent's offer.
     *
     * @throws RefusedActionException unless an offer of the opponent stands
     */
    @CheckReturnValue
    public Game acceptDraw(Color player) {
        requireOfferTo(this, player, "accept a draw");
        return agreeDraw();
    }

    /**
     * Returns the game without the opponent's draw offer, which a player declines.
     *
     * @throws RefusedActionException unless an offer of the opponent stands
     */
    @CheckReturnValue
    public Game declineDraw(Color player) {
        requireOfferTo(this, player, "decline a draw");
        return new Game(rulebook, history, null, null);
    }

    /**
     * Returns the game drawn by agreement: offer and acceptance in one step.
     *
     * @throws RefusedActionException if the rulebook allows no agreement yet
     */
    @CheckReturnValue
    public Game agreeDraw() {
        requireAgreementAllowed(this, "agree a draw");
        return endedBy(new Outcome.Draw(DrawReason.AGREEMENT));
    }

    /**
     * Returns the game after a player resigns: lost, or drawn if the opponent is proved unable to mate.
     *
     * @throws RefusedActionException if the game is over, or an interrupt stops the search
     */
    @CheckReturnValue
    public Game resign(Color player) {
        requireInPlay(this, "resign");
        return endedBy(Rulings.forfeit(position(), rulebook, player, WinReason.RESIGNATION));
    }

    /**
     * Returns the game after a player runs out of time: lost, or drawn if the opponent is proved unable to mate.
     *
     * @throws RefusedActionException if the game is over, or an interrupt stops the search
     */
    @CheckReturnValue
    public Game timeOut(Color player) {
        requireInPlay(this, "lose on time");
        return endedBy(Rulings.forfeit(position(), rulebook, player, WinReason.TIMEOUT));
    }

    /**
     * Returns the game ended as an arbiter, a server or a record says, in place of any outcome that it has. The
     * rulebook is not asked. As on Lichess, a third check or a step onto the hill may be recorded as checkmate if it is
     * one.
     *
     * @throws RefusedActionException for checkmate, stalemate or a variant's own ending that the board does not show
     */
    @CheckReturnValue
    public Game withOutcome(Outcome end) {
        if (!PossibleOutcomes.canBeRecorded(Objects.requireNonNull(end, "outcome"), this)) {
            throw new Refusal(RefusalReason.UNFOUNDED_CLAIM, "the board does not show that ending")
                    .toException("end the game as " + end, position());
        }
        return endedBy(end);
    }

    /** Returns the game as its moves leave it, to play on after a resignation, a claim or a ruling. */
    @CheckReturnValue
    public Game withoutOutcome() {
        return isOver() ? new Game(rulebook, history, null, Rulings.automatic(history, rulebook)) : this;
    }

    Game endedBy(Outcome end) {
        return new Game(rulebook, history, null, end);
    }

    /** Writes the moves in SAN with their numbers, such as {@code 1. e4 e5 2. Nf3}, and without the result. */
    public String toSan() {
        return GameViews.markingMate(San.formatLine(startPosition(), moves()), this);
    }

    /** Returns each of the {@link #moves()} in SAN, without a number. */
    public List<String> sanMoves() {
        return GameViews.sanMoves(this);
    }

    /** Returns the packed form, for storing: the rulebook, the start, the offers, the outcome, and about a byte a ply. */
    public byte[] toBytes() {
        return PackedGame.pack(this);
    }

    /** Tells whether the rulebook, the start, the moves, the offers that stood at each move and the outcome agree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Game game
                && offer == game.offer
                && Objects.equals(outcome, game.outcome)
                && rulebook.equals(game.rulebook)
                && history.equals(game.history);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rulebook, history, outcome);
    }

    /** Returns the rulebook, the start, the moves, and the outcome or the offer if there is one. */
    @Override
    public String toString() {
        String state = outcome != null ? ", " + outcome : offer != null ? ", " + offer + " offers a draw" : "";
        return "Game[" + rulebook + ", from " + startPosition() + ", " + moves() + state + "]";
    }

    private Object writeReplace() {
        return new SerialGame(this);
    }

    private void readObject(ObjectInputStream unused) throws InvalidObjectException {
        throw new InvalidObjectException("A Game is read only from its packed form");
    }

    @JsonValue
    private JsonGame toJson() {
        return JsonGame.of(this);
    }

    @JsonCreator
    private static Game fromJson(JsonGame json) {
        return json.toGame();
    }
}
