package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Makes a live game of what a score sheet says. */
final class RecordedGame {
    private RecordedGame() {}

    static LiveGame toLiveGame(
            Game game, ChessClock start, List<Optional<Duration>> readings, Termination termination) {
        if (readings.size() > game.plyCount()) {
            throw new IllegalArgumentException(
                    "A game of " + game.plyCount() + " plies cannot have " + readings.size() + " clock readings");
        }
        Color first = game.atPly(game.plyCount() - readings.size()).position().sideToMove();
        if (start.sideToMove() != first || start.turn.presses() > 0) {
            throw new IllegalArgumentException("The clock must be at its start, with " + first + " to move: " + start);
        }
        ChessClock clock = new ChessClock(start.rules, start.turn, 0, start.lastAction(), true);
        ClockHistory history = ClockHistory.startingWith(clock.turn);
        boolean anyReading = false;
        for (Optional<Duration> entry : readings) {
            long reading = entry.map(time -> Math.max(Nanos.saturated(time), 0)).orElse(ClockHistory.NO_READING);
            anyReading |= entry.isPresent();
            clock = clock.startingOver(anyReading ? turnAfter(reading, clock) : turnAfterUntimedMove(clock));
            history = history.then(clock.turn, reading);
        }
        Ending ending = game.outcome()
                .map(outcome -> ending(outcome, termination, game))
                .orElse(null);
        Optional<Color> late =
                Optional.ofNullable(ending).filter(RecordedGame::isOnTime).flatMap(Ending::player);
        Turn last = clock.turn;
        return new LiveGame(
                game,
                clock.startingOver(late.map(player -> last.withTime(player, 0)).orElse(last))
                        .stopped(),
                history,
                null,
                ending);
    }

    private static Turn turnAfter(long reading, ChessClock clock) {
        Color mover = clock.sideToMove();
        Turn next = clock.pressed().turn;
        if (reading == ClockHistory.NO_READING
                || clock.timeControl().allowance(mover).isPerMove()) {
            return next;
        }
        long flowed = clock.isHourglassRunning() ? next.timeOf(mover) - reading : 0;
        return clock.turn.next(reading, Nanos.clamp(next.timeOf(mover.opposite()) + flowed, 0));
    }

    /** A move before the first reading, such as one from a book, counts toward its period but earns no increment. */
    private static Turn turnAfterUntimedMove(ChessClock clock) {
        Color mover = clock.sideToMove();
        Allowance allowance = clock.timeControl().allowance(mover);
        long newPeriod = allowance.isPerMove() ? 0 : allowance.timeOfNewPeriod(clock.turn.movesMadeBy(mover) + 1);
        return clock.turn.next(
                Nanos.clamp(clock.turn.timeOf(mover) + newPeriod, 0), clock.turn.timeOf(mover.opposite()));
    }

    private static Ending ending(Outcome outcome, Termination termination, Game game) {
        Ending implied = Ending.of(outcome);
        if (termination.equals(Termination.UNKNOWN)) {
            return implied;
        }
        Color player = game.isDraw() && termination.isAboutTime()
                ? game.position().sideToMove()
                : implied.player().orElse(null);
        return new Ending(outcome, termination, player);
    }

    private static boolean isOnTime(Ending ending) {
        Outcome outcome = ending.outcome().orElseThrow();
        return outcome instanceof Outcome.Draw
                ? ending.termination().isAboutTime()
                : Termination.of(outcome).equals(Termination.TIME_FORFEIT);
    }
}
