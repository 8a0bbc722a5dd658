package dev.sissa.chess.live;

import dev.sissa.chess.ChessValue;
import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.text.Results;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link LiveGame} ended. It has no subtypes and no enum to switch over, so a later kind of ending breaks nobody:
 * every kind has a result, a termination and a description.
 */
public final class Ending implements ChessValue {
    private static final long serialVersionUID = 1L;

    private final String result;
    private final Termination termination;
    private final @Nullable Color player;
    private final @Nullable Outcome outcome;

    Ending(String result, Termination termination, @Nullable Color player, Game game) {
        this.result = result;
        this.termination = Objects.requireNonNull(termination, "termination");
        this.player = player;
        this.outcome = game.outcome().orElse(null);
    }

    /** The ending of a game that is over by the rules of play. */
    static Ending onTheBoard(Game game) {
        if (game.outcome().orElseThrow() instanceof Outcome.Win win && win.reason() != WinReason.CHECKMATE) {
            Termination termination = win.reason() == WinReason.TIMEOUT ? Termination.TIME_FORFEIT : Termination.NORMAL;
            return new Ending(game.result(), termination, win.winner().opposite(), game);
        }
        return new Ending(game.result(), Termination.NORMAL, null, game);
    }

    /** The result in its standard spelling. */
    static String checkedResult(String text) {
        String result = Results.DOUBLE_FORFEIT.equals(Results.forfeitSpelling(text))
                ? Results.DOUBLE_FORFEIT
                : Results.standardSpelling(text);
        if (result == null) {
            throw new NotationException("result", "expected 1-0, 0-1, 1/2-1/2, 0-0 or *", text, 0);
        }
        return result;
    }

    static Optional<Color> winnerOf(String result) {
        return switch (result) {
            case Results.WHITE_WINS -> Optional.of(Color.WHITE);
            case Results.BLACK_WINS -> Optional.of(Color.BLACK);
            default -> Optional.empty();
        };
    }

    /** Returns {@code 1-0}, {@code 0-1} or {@code 1/2-1/2}; {@code 0-0} if both lose; or {@code *} for no result. */
    public String result() {
        return result;
    }

    /** Returns the player who won, if one did. */
    public Optional<Color> winner() {
        return winnerOf(result);
    }

    /** Returns why the game stopped. */
    public Termination termination() {
        return termination;
    }

    /** Returns the one player who resigned, ran out of time, left, forfeited or claimed, even if the game is drawn. */
    public Optional<Color> player() {
        return Optional.ofNullable(player);
    }

    /** Returns the outcome by the rules of play. An aborted, abandoned, forfeited or adjudicated game has none. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Returns the ending in English, to show to the players: {@code White ran out of time, but Black cannot mate}. */
    public String description() {
        return EndingSentence.of(this);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Ending ending
                && result.equals(ending.result)
                && termination.equals(ending.termination)
                && player == ending.player
                && Objects.equals(outcome, ending.outcome);
    }

    @Override
    public int hashCode() {
        return Objects.hash(result, termination, outcome);
    }

    /** Returns the result and the description. */
    @Override
    public String toString() {
        return result + " " + description();
    }
}
