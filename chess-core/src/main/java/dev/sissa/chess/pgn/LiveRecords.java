package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.Ending;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.Termination;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.tags.TagNames;
import dev.sissa.chess.text.Results;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Turns a live game into PGN, and back. */
final class LiveRecords {
    private LiveRecords() {}

    static PgnGame toPgn(LiveGame live) {
        Iterator<Optional<Duration>> readings = live.clockReadings().iterator();
        List<PgnNode> nodes = new ArrayList<>();
        for (Move move : live.game().moves()) {
            PgnNode node = PgnNode.of(move);
            nodes.add(readings.next()
                    .map(time -> node.withClock(time.truncatedTo(ChronoUnit.MILLIS)))
                    .orElse(node));
        }
        String result = live.result().equals(Results.DOUBLE_FORFEIT) ? Results.UNKNOWN : live.result();
        PgnGame pgn = withControl(
                PgnGame.of(live.game().startPosition(), PgnLine.of(nodes)).withTag(TagNames.RESULT, result),
                live.clock().timeControl());
        Termination termination = live.ending().map(Ending::termination).orElse(Termination.UNTERMINATED);
        return termination.equals(Termination.UNKNOWN)
                ? pgn
                : pgn.withTag(TagNames.TERMINATION, termination.toString());
    }

    /** The standard's tag cannot hold odds, so they go where engine matches put them. */
    private static PgnGame withControl(PgnGame pgn, TimeControl control) {
        TimeControl white = control.forPlayer(Color.WHITE);
        if (white.equals(control)) {
            return pgn.withTag(TagNames.TIME_CONTROL, white.toString());
        }
        return pgn.withTag(TagNames.TIME_CONTROL, TimeControl.unknown().toString())
                .withTag(TagNames.WHITE_TIME_CONTROL, white.toString())
                .withTag(
                        TagNames.BLACK_TIME_CONTROL,
                        control.forPlayer(Color.BLACK).toString());
    }

    static LiveGame toLiveGame(PgnGame pgn, Game game, LiveOptions options) {
        Termination termination = pgn.termination().orElse(Termination.UNKNOWN);
        boolean bothLose = pgn.result().equals(Results.UNKNOWN) && termination.equals(Termination.RULES_INFRACTION);
        return LiveGame.fromRecord(
                game,
                TagValues.timeControl(pgn.tags()),
                options,
                pgn.mainLine().nodes().stream().map(PgnNode::clock).toList(),
                bothLose ? Results.DOUBLE_FORFEIT : pgn.result(),
                termination);
    }
}
