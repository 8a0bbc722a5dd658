package dev.sissa.benchmarks.jmh;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.live.ChessClock;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What refereeing costs on top of playing a move, and whether that grows with the game. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class GameBenchmark extends WarmBenchmark {
    private static final TimeControl CONTROL = TimeControl.parse("40/5400+30:1800+30");
    /** Three famous games, or those of the file that {@code -p pgn=FILE} names. */
    @State(Scope.Thread)
    public static class Games {

        @Param("")
        public String pgn;

        private List<RealGames.Line> lines;

        @Setup
        public void read() throws IOException {
            lines = RealGames.read(pgn);
        }
    }

    /** The same stretch of a very long game, with more or less of the game behind it. */
    @State(Scope.Thread)
    public static class LongGame {
        private static final int BEFORE = 8000;
        private static final int STRETCH = 300;

        /** The plies after which a capture or pawn move is made, to stay clear of the rule of 75 moves. */
        private static final int PATIENCE = 140;

        @Param({"200", "8000"})
        public int history;

        private Game game;
        private List<Move> stretch;
        private LiveGame live;

        @Setup
        public void play() {
            Random random = new Random(1);
            Game whole = Game.start();
            while (whole.plyCount() < BEFORE + STRETCH) {
                whole = dawdle(whole, random);
            }
            List<Move> moves = whole.moves();
            game = Game.startingFrom(whole.positions().get(BEFORE - history))
                    .play(moves.subList(BEFORE - history, BEFORE));
            stretch = moves.subList(BEFORE, BEFORE + STRETCH);
            live = playTimed(started(Game.startingFrom(game.startPosition())), game.moves());
        }

        private static Game dawdle(Game game, Random random) {
            List<Move> moves = new ArrayList<>(game.legalMoves());
            Collections.shuffle(moves, random);
            boolean resetDue = game.position().halfmoveClock() >= PATIENCE;
            List<Game> next = moves.stream()
                    .map(game::apply)
                    .filter(after -> !after.isOver() && !after.position().isCheck())
                    .toList();
            return next.stream()
                    .filter(after -> resetDue == (after.position().halfmoveClock() == 0))
                    .max(Comparator.comparingInt(
                            after -> after.position().occupied().size()))
                    .orElse(next.get(0));
        }
    }

    @Benchmark
    public void position(Games real, Blackhole sink) {
        for (RealGames.Line line : real.lines) {
            Position position = line.start();
            for (Move move : line.moves()) {
                position = position.apply(move);
            }
            sink.consume(position);
        }
    }

    /** The default rules, with their test for dead positions. */
    @Benchmark
    public void gameFide(Games real, Blackhole sink) {
        referee(real, Rulebook.fide(), sink);
    }

    /** Rules without that test. */
    @Benchmark
    public void gameClassic(Games real, Blackhole sink) {
        referee(real, Rulebook.classic(), sink);
    }

    private static void referee(Games real, Rulebook rulebook, Blackhole sink) {
        for (RealGames.Line line : real.lines) {
            sink.consume(Game.startingFrom(line.start(), rulebook).play(line.moves()));
        }
    }

    @Benchmark
    public Game lateInALongGame(LongGame late) {
        return late.game.play(late.stretch);
    }

    /** The default rules, with a clock. */
    @Benchmark
    public void live(Games real, Blackhole sink) {
        for (RealGames.Line line : real.lines) {
            sink.consume(playTimed(started(Game.startingFrom(line.start())), line.moves()));
        }
    }

    @Benchmark
    public LiveGame lateInALongLiveGame(LongGame late) {
        return playTimed(late.live, late.stretch);
    }

    private static LiveGame started(Game game) {
        return LiveGame.start(game, CONTROL, Instant.EPOCH);
    }

    private static LiveGame playTimed(LiveGame start, List<Move> moves) {
        LiveGame live = start;
        for (Move move : moves) {
            ChessClock clock = live.clock();
            live = live.apply(clock.sideToMove(), move, clock.lastAction().plusMillis(1500));
        }
        return live;
    }
}
