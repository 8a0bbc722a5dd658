package dev.sissa.chess.live;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.text.Results;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Makes a live game of what a score sheet says. The result is taken as written; its cause is named where it can be told. */
record RecordedGame(Game game, String result, Termination termination) {
    LiveGame toLiveGame(ClockRules rules, List<Optional<Duration>> readings) {
        if (readings.size() != game.plyCount()) {
            throw new IllegalArgumentException(
                    "A game of " + game.plyCount() + " plies needs as many clock readings, not " + readings.size());
        }
        int offTheClock = 0;
        boolean hasClock = rules.control().pace().isPresent();
        while (hasClock
                && offTheClock < readings.size()
                && readings.get(offTheClock).isEmpty()) {
            offTheClock++;
        }
        List<Optional<Duration>> timed = readings.subList(offTheClock, readings.size());
        Color toMove = game.position().sideToMove();
        Color first = timed.size() % 2 == 0 ? toMove : toMove.opposite();
        ChessClock clock = ChessClock.start(rules.control(), rules.options(), first, Instant.EPOCH);
        ClockHistory history = ClockHistory.startingWith(clock.turn);
        for (Optional<Duration> entry : timed) {
            long reading = entry.map(time -> Math.max(Nanos.saturated(time), 0)).orElse(ClockHistory.NO_READING);
            clock = pressedToShow(reading, clock);
            history = history.then(clock.turn, reading);
        }
        return ended(clock.stopped(), history);
    }

    private static ChessClock pressedToShow(long reading, ChessClock clock) {
        Color mover = clock.sideToMove();
        Turn next = clock.pressed().turn;
        if (reading != ClockHistory.NO_READING
                && !clock.timeControl().allowance(mover).isPerMove()) {
            long flowed = clock.isHourglassRunning() ? next.timeOf(mover) - reading : 0;
            next = clock.turn.next(reading, Nanos.clamp(next.timeOf(mover.opposite()) + flowed, 0));
        }
        return clock.startingOver(next);
    }

    private LiveGame ended(ChessClock clock, ClockHistory history) {
        boolean saysNoEnd = result.equals(Results.UNKNOWN)
                && List.of(Termination.UNKNOWN, Termination.UNTERMINATED, Termination.NORMAL)
                        .contains(termination);
        if (saysNoEnd) {
            return new LiveGame(game, clock, history, null, game.isOver() ? Ending.onTheBoard(game) : null);
        }
        Game last = LiveGame.withoutOffer(
                game.isOver() ? game : judged().filter(this::hasTheResult).orElse(game));
        Color player = concerned(last).orElse(null);
        ChessClock shown = player != null && termination.equals(Termination.TIME_FORFEIT)
                ? clock.startingOver(clock.turn.withTime(player, 0))
                : clock;
        return new LiveGame(last, shown, history, null, new Ending(result, cause(last), player, last));
    }

    private boolean hasTheResult(Game ended) {
        return ended.result().equals(result);
    }

    /** The game as the rules of play would end it for this termination. */
    private Optional<Game> judged() {
        if (termination.equals(Termination.TIME_FORFEIT)) {
            return late().map(game::timeOut);
        }
        if (!termination.equals(Termination.NORMAL)) {
            return Optional.empty();
        }
        return result.equals(Results.DRAW) ? drawn() : loser().map(game::resign);
    }

    private Optional<Game> drawn() {
        Game claimed = OnlineDraws.endedIfDue(game);
        if (claimed.isOver()) {
            return Optional.of(claimed);
        }
        return game.position().moveNumber() >= game.rulebook().agreementFromMove()
                ? Optional.of(game.agreeDraw())
                : Optional.empty();
    }

    private Optional<Color> concerned(Game last) {
        if (termination.equals(Termination.TIME_FORFEIT)) {
            return late();
        }
        if (termination.equals(Termination.ABANDONED) || termination.equals(Termination.RULES_INFRACTION)) {
            return loser();
        }
        return hasTheResult(last) && last.isOver() ? Ending.onTheBoard(last).player() : Optional.empty();
    }

    /** A record need not say why a game stopped that the board has ended. */
    private Termination cause(Game last) {
        return termination.equals(Termination.UNKNOWN) && last.isOver() && hasTheResult(last)
                ? Ending.onTheBoard(last).termination()
                : termination;
    }

    private Optional<Color> late() {
        return result.equals(Results.DRAW) ? Optional.of(game.position().sideToMove()) : loser();
    }

    private Optional<Color> loser() {
        return Ending.winnerOf(result).map(Color::opposite);
    }
}
