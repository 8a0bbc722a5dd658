package dev.sissa.chess.perft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PerftOptionsTest {
    private static final PerftOptions DEFAULTS = PerftOptions.defaults();

    @Test
    void isAValue() {
        PerftOptions options = DEFAULTS.withThreads(3).withCacheMegabytes(8);
        PerftOptions reordered = DEFAULTS.withCacheMegabytes(8).withThreads(3);
        assertEquals(options, reordered);
        assertEquals(options.hashCode(), reordered.hashCode());
        assertNotEquals(options, options.withThreads(2));
        assertEquals("PerftOptions[threads=3, cacheMegabytes=8]", options.toString());
        assertEquals("PerftOptions[threads=1, cacheMegabytes=0]", DEFAULTS.toString());
    }

    @Test
    void everyOptionCanBeRead() {
        DoubleConsumer listener = share -> {};
        PerftOptions options = DEFAULTS.withThreads(3).withCacheMegabytes(8).withProgressListener(listener);
        assertEquals(3, options.threads());
        assertEquals(8, options.cacheMegabytes());
        assertEquals(Optional.of(listener), options.progressListener());
        assertEquals(Optional.empty(), DEFAULTS.progressListener());
    }

    @Test
    void aStreamThatNamesTheVectorPathOpens() throws IOException, ClassNotFoundException {
        byte[] stored = Base64.getMimeDecoder().decode("""
                rO0ABXNyAChkZXYuc2lzc2EuY2hlc3MucGVyZnQuU2VyaWFsUGVyZnRPcHRpb25zAAAAAAAAAAACAARJAA5jYWNoZU1lZ2FieXRl
                c0kAB3RocmVhZHNMAAhsaXN0ZW5lcnQAI0xqYXZhL3V0aWwvZnVuY3Rpb24vRG91YmxlQ29uc3VtZXI7TAAEcGF0aHQAIUxkZXYv
                c2lzc2EvY2hlc3MvcGVyZnQvUGVyZnRQYXRoO3hwAAAACAAAAANwfnIAH2Rldi5zaXNzYS5jaGVzcy5wZXJmdC5QZXJmdFBhdGgA
                AAAAAAAAABIAAHhyAA5qYXZhLmxhbmcuRW51bQAAAAAAAAAAEgAAeHB0AAZWRUNUT1I=
                """);
        assertEquals(
                DEFAULTS.withThreads(3).withCacheMegabytes(8),
                new ObjectInputStream(new ByteArrayInputStream(stored)).readObject());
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
