package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However many threads read, the games and errors are those of one thread, in the same order. */
class ParallelReadingTest {
    private static final int GAMES = 6_000;
    private static final int FIRST_BAD = 302;
    private static final String TEXT = IntStream.rangeClosed(1, GAMES)
            .mapToObj(i -> "[Round \"" + i + "\"] 1. " + (i % 1000 == FIRST_BAD ? "e5" : "e4") + " *\n")
            .collect(Collectors.joining());
    private static final List<Long> NUMBERS =
            LongStream.rangeClosed(1, GAMES).boxed().toList();

    private static long round(PgnTags game) {
        return Long.parseLong(game.tags().get("Round"));
    }

    @Test
    void gamesAndErrorsComeInTurn() {
        List<Long> seen = new ArrayList<>();
        Reading.reader(TEXT)
                .games(error -> seen.add(error.gameNumber()))
                .parallel()
                .forEach(game -> seen.add(round(game)));
        assertEquals(NUMBERS, seen);
        assertEquals(
                NUMBERS,
                Reading.reader(TEXT)
                        .entries()
                        .parallel()
                        .map(PgnEntry::gameNumber)
                        .toList());
        assertEquals(
                FIRST_BAD,
                assertThrows(
                                PgnException.class,
                                () -> Reading.reader(TEXT).games().parallel().toList())
                        .gameNumber());
    }

    @Test
    void aStreamThatStopsMeetsNoLaterErrorAndLeavesTheRestToTheReader() throws IOException {
        PgnReader reader = Reading.reader(TEXT);
        assertEquals(290, reader.games().parallel().limit(290).toList().size());
        assertEquals(291, round(reader.read().orElseThrow()));
        assertEquals(
                List.of(292L),
                reader.mapEntries(3, PgnEntry::gameNumber, error -> {}).limit(1).toList());
        assertEquals(
                NUMBERS.subList(292, GAMES),
                reader.entries().map(PgnEntry::gameNumber).toList());
    }

    @Test
    void aCompressedStreamGivesTheSameGamesUpToWhereItIsCut() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(TEXT.repeat(8).getBytes(StandardCharsets.UTF_8));
        }
        List<List<String>> runs = new ArrayList<>();
        for (int threads : List.of(1, 4)) {
            InputStream cut =
                    new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray(), 0, packed.size() * 7 / 8));
            List<String> seen = new ArrayList<>();
            Stream<String> rounds = PgnReader.of(cut, PgnOptions.defaults())
                    .mapEntries(
                            threads, entry -> entry.game().tags().get("Round"), error -> seen.add(error.getMessage()));
            assertThrows(UncheckedIOException.class, () -> rounds.forEach(seen::add));
            runs.add(seen);
        }
        assertTrue(runs.get(0).size() > 6 * GAMES);
        assertEquals(runs.get(0), runs.get(1));
    }

    @Test
    void aStreamNeverSplits() {
        assertNull(Reading.reader(TEXT).games().parallel().spliterator().trySplit());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 9})
    void everyWholeGameComesBeforeAFailureOfTheInput(int threads) {
        for (String rest : List.of("", "[Round \"cut\"] 1. e4", "{cut")) {
            InputStream failing = new InputStream() {
                @Override
                public int read() throws IOException {
                    throw new EOFException();
                }

                @Override
                public int read(byte[] target, int offset, int length) throws IOException {
                    return read();
                }
            };
            InputStream bytes = new ByteArrayInputStream((TEXT + rest).getBytes(StandardCharsets.UTF_8));
            Stream<Long> numbers = PgnReader.of(new SequenceInputStream(bytes, failing), PgnOptions.defaults())
                    .mapEntries(threads, PgnEntry::gameNumber, error -> {});
            List<Long> seen = new ArrayList<>();
            assertInstanceOf(
                    EOFException.class,
                    assertThrows(UncheckedIOException.class, () -> numbers.forEach(seen::add))
                            .getCause());
            assertEquals(NUMBERS, seen);
        }
    }

    @Test
    void aFunctionRunsOnceForEachGameAndOnSeveralThreads() {
        CountDownLatch twoAtOnce = new CountDownLatch(2);
        LongAdder calls = new LongAdder();
        List<Long> seen = new ArrayList<>();
        Reading.reader(TEXT)
                .mapEntries(
                        2,
                        entry -> {
                            twoAtOnce.countDown();
                            assertTrue(assertDoesNotThrow(() -> twoAtOnce.await(1, TimeUnit.MINUTES)));
                            calls.increment();
                            return round(entry.game());
                        },
                        error -> seen.add(error.gameNumber()))
                .forEach(seen::add);
        assertEquals(NUMBERS, seen);
        assertEquals(GAMES, calls.sum());
    }

    @Test
    void allThreadsWorkOnASmallFile() {
        CountDownLatch allAtOnce = new CountDownLatch(8);
        Stream<Boolean> met = Reading.reader("1. e4 *\n".repeat(8))
                .mapEntries(
                        8,
                        entry -> {
                            allAtOnce.countDown();
                            return assertDoesNotThrow(() -> allAtOnce.await(1, TimeUnit.MINUTES));
                        },
                        error -> {});
        assertEquals(Collections.nCopies(8, true), met.toList());
    }

    @Test
    void closingWaitsForTheCallsThatHaveBegun() throws IOException {
        Thread caller = Thread.currentThread();
        CountDownLatch helping = new CountDownLatch(1);
        AtomicBoolean closing = new AtomicBoolean();
        AtomicInteger running = new AtomicInteger();
        PgnReader reader = Reading.reader("1. e4 *\n".repeat(150));
        reader.mapEntries(
                        4,
                        entry -> {
                            running.incrementAndGet();
                            if (Thread.currentThread().equals(caller)) {
                                assertDoesNotThrow(() -> helping.await(1, TimeUnit.MINUTES));
                            } else if (entry.gameNumber() > 1) {
                                helping.countDown();
                                // The call goes on until the caller is closing the reader and has to wait.
                                for (int i = 0;
                                        i < 2_000 && !(closing.get() && caller.getState() == Thread.State.BLOCKED);
                                        i++) {
                                    LockSupport.parkNanos(1_000_000);
                                }
                            }
                            return running.decrementAndGet();
                        },
                        error -> {})
                .iterator()
                .next();
        closing.set(true);
        reader.close();
        assertEquals(0, running.get());
    }

    @Test
    void aFunctionMayCloseItsOwnReader() {
        PgnReader reader = Reading.reader(TEXT);
        Stream<Long> numbers = reader.mapEntries(
                4,
                entry -> {
                    assertDoesNotThrow(reader::close);
                    return entry.gameNumber();
                },
                error -> {});
        assertThrows(UncheckedIOException.class, numbers::toList);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aGameThatCannotBePlayedGoesToTheHandler(int threads) {
        List<Object> seen = new ArrayList<>();
        Reading.reader("1. e4 *\n1. d4 (1. --) -- 2. c4 *\n1. c4 *")
                .mapEntries(
                        threads,
                        entry -> entry.game().moves().toString(),
                        e -> seen.add(List.of(e.kind(), e.gameNumber(), e.line(), e.column(), e.token())))
                .forEach(seen::add);
        assertEquals(List.of("[e2e4]", List.of(PgnProblem.UNPLAYABLE, 2L, 2L, 15, "--"), "[c2c4]"), seen);
    }

    @Test
    void everyStepAfterMapEntriesRunsOnTheCallersThread() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Reading.reader(TEXT)
                .mapEntries(4, PgnEntry::gameNumber, error -> {})
                .skip(1)
                .limit(5_000)
                .forEach(number -> threads.add(Thread.currentThread()));
        assertEquals(Set.of(Thread.currentThread()), threads);
    }

    @Test
    void whatAFunctionThrowsIsThrownInItsTurn() {
        List<Long> seen = new ArrayList<>();
        Stream<Long> results =
                Reading.reader(TEXT).mapEntries(4, entry -> 1 / (entry.gameNumber() % 2_500), error -> {});
        assertThrows(ArithmeticException.class, () -> results.forEach(seen::add));
        assertEquals(2_499, seen.size());
        assertThrows(
                IllegalArgumentException.class, () -> Reading.reader(TEXT).mapEntries(0, PgnEntry::text, error -> {}));
    }

    @Test
    void aClosedReaderGivesNoGameThatItHasReadAhead() throws IOException {
        PgnReader reader = Reading.reader(TEXT);
        Iterator<PgnGame> games = reader.games().parallel().iterator();
        assertEquals(1, round(games.next()));
        reader.close();
        assertThrows(UncheckedIOException.class, games::next);
    }
}
