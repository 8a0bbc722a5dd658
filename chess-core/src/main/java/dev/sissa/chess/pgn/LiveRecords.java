package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.bridge.Bridge;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.Ending;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.Termination;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.text.Results;
import java.lang.invoke.MethodHandle;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a game or a live game into PGN, and PGN into a live game. */
final class LiveRecords {
    private static final MethodHandle TERMINATION_OF = Bridge.find(Termination.class, "of", Outcome.class);
    private static final MethodHandle FROM_RECORD =
            Bridge.find(LiveGame.class, "fromRecord", Game.class, ChessClock.class, List.class, Termination.class);

    private LiveRecords() {}

    static PgnGame toPgn(Game game) {
        Termination termination = game.outcome()
                .map(outcome -> (Termination) Bridge.call(TERMINATION_OF, outcome))
                .filter(cause -> !cause.equals(Termination.NORMAL))
                .orElse(Termination.UNKNOWN);
        return withEnding(PgnGame.of(game.startPosition(), PgnLine.ofMoves(game.moves())), game, termination);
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
        String result = game.result().equals(Results.DOUBLE_FORFEIT) ? Results.UNKNOWN : game.result();
        PgnGame pgn = moves.withRecordedResult(result);
        if (!termination.equals(Termination.UNKNOWN)) {
            pgn = pgn.withTag(TagNames.TERMINATION, termination.toString());
        }
        Optional<Outcome> readBack =
                RecordedOutcome.end(game.withoutOutcome(), pgn).outcome();
        return readBack.equals(game.outcome())
                ? pgn
                : pgn.withTag(
                        RecordedOutcome.DETAILS, game.outcome().orElseThrow().description());
    }

    private static PgnGame withClockTags(PgnGame moves, LiveGame live) {
        PgnGame pgn = withControl(moves, live.clock().timeControl());
        int untimed = RecordedClocks.firstTimedPly(pgn.mainLine().nodes());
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
        String[] sides = control.toString().split(" vs ", -1);
        if (sides.length == 1 || TimeControl.parse(sides[0]).equals(control)) {
            return pgn.withTag(TagNames.TIME_CONTROL, sides[0]);
        }
        return pgn.withTag(TagNames.TIME_CONTROL, "?")
                .withTag(TagNames.WHITE_TIME_CONTROL, sides[0])
                .withTag(TagNames.BLACK_TIME_CONTROL, sides[1]);
    }

    static LiveGame toLiveGame(PgnGame pgn, Game played, LiveOptions options) {
        RecordedClocks clocks = new RecordedClocks(pgn, options);
        return (LiveGame) Bridge.call(
                FROM_RECORD, RecordedOutcome.end(played, pgn), clocks.start(), clocks.readings(), termination(pgn));
    }

    /** A record that claims to go on does not say why the board has ended it. */
    private static Termination termination(PgnGame pgn) {
        return RecordedOutcome.saysNoEnd(pgn)
                        && pgn.tag(RecordedOutcome.DETAILS).isEmpty()
                ? Termination.UNKNOWN
                : pgn.termination().orElse(Termination.UNKNOWN);
    }
}
