package dev.sissa.chess.live;

import static dev.sissa.chess.live.Timeline.NOON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.DrawReason;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

class LiveLawsTest {
    private static final List<String> CONTROLS = List.of(
            "40",
            "20+2",
            "20+3d",
            "20+3b",
            "3/15",
            "2/10+1:3/8+2d:12+3",
            "*12",
            "1/5",
            "30+1 vs 1/6",
            "1/5+1",
            "0+2",
            "0+4",
            "0+3b",
            "2+3b",
            "2/10:*6");
    private static final int STEPS = 60;

    private static LiveGame anyStart(Random random) {
        return Timeline.start(any(CONTROLS, random), new LiveOptions(random.nextInt(LiveOptions.ALL + 1)));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(seed = "1", tries = 400)
    @Tag("slow")
    void theClockAgreesWithOneThatTicks(@ForAll long seed) {
        Random random = new Random(seed);
        LiveGame live = anyStart(random);
        NaiveClock naive = new NaiveClock(live.clock().timeControl(), live.options());
        Instant now = NOON;
        for (int step = 0; step < STEPS && !live.isOver(); step++) {
            for (int wait = random.nextInt(5); wait > 0; wait--) {
                now = now.plusSeconds(1);
                if (!live.isPaused()) {
                    naive.tick();
                }
            }
            for (Color player : Color.values()) {
                assertEquals(naive.remaining(player), live.remaining(player, now));
            }
            assertEquals(naive.flagDown, live.at(now).isOver());
            assertEquals(
                    naive.flagDown, !live.nextFlagFall().orElse(Instant.MAX).isAfter(now));
            int choice = random.nextInt(8);
            if (choice == 0) {
                Color player = any(List.of(Color.values()), random);
                int time = random.nextInt(20) - 10;
                live = live.addTime(player, Duration.ofSeconds(time), now);
                naive.add(player, time);
            } else if (choice == 1 || live.isPaused()) {
                live = live.isPaused() ? live.resume(now) : live.pause(now);
            } else {
                live = live.apply(live.clock().sideToMove(), any(live.game().legalMoves(), random), now);
                naive.press();
            }
        }
    }

    @Property(seed = "1", tries = 100)
    void timeIsConserved(@ForAll long seed, @ForAll boolean hourglass) {
        Random random = new Random(seed);
        ChessClock clock = ChessClock.start(
                TimeControl.parse(hourglass ? "*600" : "600+2"), LiveOptions.defaults(), Color.WHITE, NOON);
        for (int presses = 1; presses <= STEPS; presses++) {
            Instant now = clock.lastAction().plusNanos(random.nextLong(9_000_000_000L));
            clock = clock.press(now);
            Duration gained =
                    hourglass ? Duration.ZERO : Duration.ofSeconds(2L * presses).minus(Duration.between(NOON, now));
            assertEquals(
                    gained.plusSeconds(1200),
                    clock.remaining(Color.WHITE, now).plus(clock.remaining(Color.BLACK, now)));
        }
    }

    @Property(seed = "1", tries = 150)
    @Tag("slow")
    void storingChangesNothingAndNoActionLeavesAFinishedGame(@ForAll long seed) {
        Random random = new Random(seed);
        LiveGame live = anyStart(random);
        for (int step = 0; step < STEPS; step++) {
            LiveGame resumed = LiveGame.fromBytes(live.toBytes());
            assertEquals(live, resumed);
            UnaryOperator<LiveGame> action = anyAction(live, random);
            LiveGame next = unlessRefused(action, live);
            assertEquals(next, unlessRefused(action, resumed));
            assertEquals(next.ending().flatMap(Ending::outcome), next.game().outcome());
            assertTrue(!live.isOver() || next.equals(live));
            live = next;
        }
    }

    private static LiveGame unlessRefused(UnaryOperator<LiveGame> action, LiveGame live) {
        try {
            return action.apply(live);
        } catch (ChessException refused) {
            return live;
        }
    }

    private static UnaryOperator<LiveGame> anyAction(LiveGame before, Random random) {
        Instant at = before.clock().lastAction().plusNanos(random.nextLong(-100_000_000, 1_500_000_000));
        Color player = any(List.of(Color.values()), random);
        Position position = before.game().position();
        if (random.nextBoolean() && position.legalMoveCount() > 0) {
            Move move = any(position.legalMoves(), random);
            return live -> live.apply(position.sideToMove(), move, at);
        }
        List<UnaryOperator<LiveGame>> endings = List.of(
                live -> live.resign(player, at),
                live -> live.abort(at),
                live -> live.abandon(player, at),
                live -> live.forfeit(player, at),
                live -> live.forfeitBoth(at),
                live -> live.adjudicate("1-0", at),
                live -> live.acceptDraw(player, at));
        List<UnaryOperator<LiveGame>> others = List.of(
                live -> live.at(at),
                live -> live.offerDraw(player, at),
                live -> live.declineDraw(player, at),
                live -> live.claimDraw(player, DrawReason.THREEFOLD_REPETITION, at),
                live -> live.proposeTakeBack(player, at),
                live -> live.acceptTakeBack(player, at),
                live -> live.declineTakeBack(player, at),
                live -> live.withdrawTakeBack(player, at),
                live -> live.isPaused() ? live.resume(at) : live.pause(at),
                live -> live.addTime(player, Duration.ofMillis(-700), at));
        return any(before.isOver() == (random.nextInt(30) > 0) ? endings : others, random);
    }
}
