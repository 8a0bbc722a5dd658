package dev.sissa.chess.perft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerftOptionsTest {
    private static final PerftOptions DEFAULTS = PerftOptions.defaults();

    @Test
    void isAValue() {
        PerftOptions options = DEFAULTS.withThreads(3).withCacheMegabytes(8).withPath(PerftPath.SCALAR);
        PerftOptions reordered =
                DEFAULTS.withPath(PerftPath.SCALAR).withCacheMegabytes(8).withThreads(3);
        assertEquals(options, reordered);
        assertEquals(options.hashCode(), reordered.hashCode());
        assertNotEquals(options, options.withThreads(2));
        assertEquals("PerftOptions[threads=3, cacheMegabytes=8, path=SCALAR]", options.toString());
        assertEquals("PerftOptions[threads=1, cacheMegabytes=0, path=automatic]", DEFAULTS.toString());
    }

    @Test
    void numbersOutOfRangeAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> DEFAULTS.withThreads(0));
        assertThrows(IllegalArgumentException.class, () -> DEFAULTS.withThreads(4097));
        assertThrows(IllegalArgumentException.class, () -> DEFAULTS.withCacheMegabytes(-1));
        assertThrows(IllegalArgumentException.class, () -> DEFAULTS.withCacheMegabytes(16_001));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void progressRisesToOne(int threads) {
        List<Double> shares = new ArrayList<>();
        Perft.count(Position.initial(), 5, DEFAULTS.withThreads(threads).withProgressListener(shares::add));
        assertTrue(shares.size() > 100);
        assertEquals(shares.stream().distinct().sorted().toList(), shares);
        assertEquals(1, shares.get(shares.size() - 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theListenersExceptionEndsTheCount(int threads) {
        IllegalStateException enough = new IllegalStateException();
        PerftOptions options = DEFAULTS.withThreads(threads).withProgressListener(share -> {
            throw enough;
        });
        assertSame(
                enough, assertThrows(IllegalStateException.class, () -> Perft.count(Position.initial(), 7, options)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void interruptionStopsACountThatWouldNeverEnd(int threads) throws InterruptedException {
        assertStopsWhenInterrupted(() -> Perft.count(Position.initial(), 20, DEFAULTS.withThreads(threads)));
    }

    @Test
    void interruptionStopsABreakdown() throws InterruptedException {
        assertStopsWhenInterrupted(() -> Perft.breakdown(Position.initial(), 20));
    }

    private static void assertStopsWhenInterrupted(Executable endless) throws InterruptedException {
        CompletableFuture<Boolean> stillInterrupted = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            assertThrows(CancellationException.class, endless);
            stillInterrupted.complete(Thread.currentThread().isInterrupted());
        });
        thread.setDaemon(true);
        thread.start();
        thread.join(100); // lets the count get under way
        thread.interrupt();
        thread.join(60_000);
        assertTrue(stillInterrupted.getNow(false));
    }
}
