package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.Ending;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.Termination;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.record.RecordedClocks;
import dev.sissa.chess.pgn.record.RecordedOutcome;
import dev.sissa.chess.pgn.record.Timing;
import dev.sissa.chess.text.Results;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a game or a live game into PGN, and PGN into a live game. */
final class LiveRecords {
    private LiveRecords() {}

    static PgnGame toPgn(Game game) {
        Termination termination = game.outcome()
                .map(Termination::of)
                .filter(cause -> !cause.equals(Termination.NORMAL))
                .orElse(Termination.UNKNOWN);
        PgnLine line = PgnLine.of(game.moves().stream().map(PgnNode::of).toList());
        return withEnding(PgnGame.of(game.startPosition(), line), game, termination);
    }

    static PgnGame toPgn(LiveGame live) {
        Iterator<Optional<Duration>> readings = live.clockReadings().iterator();
        List<PgnNode> nodes = new ArrayList<>();
        for (Move move : live.game().moves()) {
            PgnNode node = PgnNode.of(move);
            nodes.add(readings.next()
                    .map(time -> node.withClock(time.truncatedTo(ChronoUnit.MILLIS)))
                    .orElse(node));
        }
        PgnGame pgn = withClockTags(PgnGame.of(live.game().startPosition(), PgnLine.of(nodes)), live);
        return withEnding(
                pgn, live.game(), live.ending().map(Ending::termination).orElse(Termination.UNTERMINATED));
    }

    /** The standard's tags cannot tell every outcome, so one that would not be read back is spelled out beside them. */
    private static PgnGame withEnding(PgnGame moves, Game game, Termination termination) {
        // The standard has no 0-0, so that score is written only where a Termination cannot say it.
        boolean standardForfeit =
                game.result().equals(Results.DOUBLE_FORFEIT) && termination.equals(Termination.RULES_INFRACTION);
        PgnGame pgn = moves.withRecordedResult(standardForfeit ? Results.UNKNOWN : game.result());
        if (!termination.equals(Termination.UNKNOWN)) {
            pgn = pgn.withTag(TagNames.TERMINATION, termination.toString());
        }
        Optional<Outcome> readBack =
                RecordedOutcome.end(game.withoutOutcome(), pgn.tags()).outcome();
        return readBack.equals(game.outcome())
                ? pgn
                : pgn.withTag(
                        RecordedOutcome.DETAILS, game.outcome().orElseThrow().description());
    }

    private static PgnGame withClockTags(PgnGame moves, LiveGame live) {
        PgnGame pgn = withControl(moves, live.clock().timeControl());
        int untimed = Timing.untimedPlies(timings(pgn));
        if (untimed == 0) {
            return pgn;
        }
        // A reader counts untimed moves toward the periods, unless it is told that they came before the clock.
        ChessClock readBack = toLiveGame(pgn, live.game(), live.options()).clock();
        return periods(readBack).equals(periods(live.clock()))
                ? pgn
                : pgn.withTag(RecordedClocks.START_PLY, String.valueOf(untimed));
    }

    private static List<?> periods(ChessClock clock) {
        return Stream.of(Color.values())
                .map(player -> List.of(clock.period(player), clock.movesToGo(player)))
                .toList();
    }

    /** The standard's tag cannot hold odds, so they go where engine matches put them. */
    private static PgnGame withControl(PgnGame pgn, TimeControl control) {
        TimeControl white = control.forPlayer(Color.WHITE);
        TimeControl black = control.forPlayer(Color.BLACK);
        if (white.equals(black)) {
            return pgn.withTag(TagNames.TIME_CONTROL, white.toString());
        }
        return pgn.withTag(TagNames.TIME_CONTROL, TimeControl.unknown().toString())
                .withTag(TagNames.WHITE_TIME_CONTROL, white.toString())
                .withTag(TagNames.BLACK_TIME_CONTROL, black.toString());
    }

    /** Takes the game of the record's moves, which has ended as the record says. */
    static LiveGame toLiveGame(PgnGame pgn, Game game, LiveOptions options) {
        TimeControl stated = TagValues.timeControl(pgn);
        RecordedClocks clocks = new RecordedClocks(pgn.tags(), stated, pgn.startPosition(), timings(pgn));
        List<Optional<Duration>> readings = clocks.readings(options, pgn::positions);
        // A game goes on under the control that its players have. One that is over is known by the stated control.
        ChessClock start = clocks.start(game.isOver() ? stated : clocks.played(), options);
        return LiveGame.fromRecord(game, start, readings, RecordedOutcome.termination(pgn.tags()));
    }

    static List<Optional<Duration>> moveTimes(PgnGame pgn) {
        return new RecordedClocks(pgn.tags(), TagValues.timeControl(pgn), pgn.startPosition(), timings(pgn))
                .times(pgn::positions);
    }

    private static List<Timing> timings(PgnGame pgn) {
        return pgn.mainLine().nodes().stream()
                .map(node -> new Timing(node.clock(), node.elapsed()))
                .toList();
    }
}
