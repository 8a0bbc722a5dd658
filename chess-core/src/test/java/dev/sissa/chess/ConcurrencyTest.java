package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.testing.Positions;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Values that several threads use at once, for the first time, answer as they do on one thread. */
class ConcurrencyTest {
    private static final int THREADS = 4;

    private static List<Position> positions() {
        Random random = new Random(7);
        return Stream.generate(() -> Positions.random(random)).limit(300).toList();
    }

    private static <T> void assertSameOnEveryThread(Supplier<List<T>> values, Function<T, Object> questions)
            throws Exception {
        List<Object> expected = values.get().stream().map(questions).toList();
        List<T> shared = values.get();
        CyclicBarrier together = new CyclicBarrier(THREADS);
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (int i = 0; i < shared.size(); i++) {
                T value = shared.get(i);
                Callable<Object> task = () -> {
                    together.await();
                    return questions.apply(value);
                };
                for (Future<Object> answer : pool.invokeAll(Collections.nCopies(THREADS, task))) {
                    assertEquals(expected.get(i), answer.get());
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    @Test
    void positionsAreShared() throws Exception {
        assertSameOnEveryThread(
                ConcurrencyTest::positions,
                position -> List.of(
                        position.toFen(),
                        position.hashCode(),
                        position.legalMoves().stream().map(position::apply).toList()));
    }

    @Test
    void moveListsAreShared() throws Exception {
        assertSameOnEveryThread(
                () -> positions().stream().map(Position::legalMoves).toList(),
                moves -> List.of(moves.size(), moves.toString(), moves.hashCode(), List.copyOf(moves)));
    }

    @Test
    void gamesAreShared() throws Exception {
        Rulebook rulebook = Rulebook.classic().withPerpetualCheckBudget(20).withHelpmateBudget(100);
        assertSameOnEveryThread(
                () -> positions().stream()
                        .limit(60)
                        .map(position -> firstMoves(Game.startingFrom(position, rulebook), 12))
                        .toList(),
                game -> List.of(
                        game.toSan(),
                        game.repetitionCount(),
                        game.claimableDraws(),
                        game.legalMoves().stream().map(game::apply).toList(),
                        game.isOver() ? game : game.timeOut(Color.WHITE)));
    }

    private static Game firstMoves(Game game, int plies) {
        return plies == 0 || game.isOver()
                ? game
                : firstMoves(game.apply(game.legalMoves().get(0)), plies - 1);
    }
}
