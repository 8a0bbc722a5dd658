package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Inputs that once filled the heap, each read in a JVM that has little. */
@Tag("slow")
class SmallHeapTest {
    private static final String NEXT = "\n\n[Event \"next\"]\n\n1. d4 *\n";

    private static void runIn(String heap, String job) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + heap,
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SmallHeapTest.class.getName(),
                        job)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
    }

    @Test
    void hugeGamesAreReadOrRefusedAndTheNextIsRead() throws Exception {
        runIn("256m", "huge");
    }

    @Test
    void aParallelStreamHoldsFewGames() throws Exception {
        runIn("16m", "many");
    }

    @Test
    void aKeptGameHoldsNoTextOfOtherGames() throws Exception {
        runIn("16m", "kept");
    }

    public static void main(String[] job) {
        if (job[0].equals("kept")) {
            keepSomeGames();
            return;
        }
        if (job[0].equals("many")) {
            readManyGames();
            return;
        }
        assertReads(1, "1. e4", "{a}", 3_000_000, " *");
        assertReads(1, "1. e4", "()", 5_000_000, " *");
        assertReads(1, "1. e4", "$1", 10_000_000, " *");
        assertReads(1, "1. e4 {", "ж", 40_000_000, "} *");
        assertReads(2, "1. e4 (1. d4 ", "*{}", 2_000_000, ") *");
        assertReads(2, "1. e4 *\n", ";a\n", 3_000_000, "");
        assertReads(1, "", ";a\n", 9_000_000, "");
        assertReads(2, "1. e4", "(d4{ж})", 250_000, " *");
        assertReads(2, "", "Ng1-f3! {ж} Ng8-f6! Nf3-g1! {ж} Nf6-g8! ", 250_000, " *");
    }

    private static void assertReads(int games, String head, String repeated, int times, String tail) {
        List<String> events = PgnReader.of(repeating(head, repeated, times, tail + NEXT))
                .games(refused -> assertTrue(refused.getMessage().contains("limit"), refused::getMessage))
                .map(game -> game.tags().get("Event"))
                .toList();
        assertEquals(games, events.size(), repeated);
        assertEquals("next", events.get(games - 1));
    }

    /** The kept games take 2 MB, but the buffers from which they came would take 160 MB. */
    private static void keepSomeGames() {
        String game = "[Event \"A\"]\n1. e4 {" + "x".repeat(2_000) + "} e5 *\n";
        List<PgnGame> kept = PgnReader.of(repeating("", game, 80_000, ""))
                .entries()
                .filter(entry -> entry.gameNumber() % 80 == 0)
                .map(PgnEntry::game)
                .toList();
        assertEquals(Collections.nCopies(1_000, PgnGame.parse(game)), kept);

        String longGame = game.replace("x", "x".repeat(10));
        for (Function<PgnEntry, PgnTags> source :
                List.<Function<PgnEntry, PgnTags>>of(entry -> entry, PgnEntry::game)) {
            List<Map<String, String>> tags = PgnReader.of(repeating("", longGame, 2_000, ""))
                    .entries()
                    .map(source)
                    .map(PgnTags::tags)
                    .toList();
            assertEquals("A", tags.get(1_999).get("Event"));
        }

        List<PgnNode> firstNodes = PgnReader.of(repeating("", longGame.replace("e4", "e4 {kept} d5"), 2_000, ""))
                .games()
                .map(read -> read.mainLine().nodes().get(0))
                .toList();
        assertEquals("kept", firstNodes.get(1_999).commentText());
    }

    /** Each stream goes through ten times as much text as the heap holds. */
    private static void readManyGames() {
        String game = "[Event \"A\"]\n1. e4 {" + "x".repeat(2_000) + "} e5 *\n";
        int games = 80_000;
        Supplier<PgnReader> input = () -> PgnReader.of(repeating("", game, games, ""));
        AtomicLong count = new AtomicLong();
        input.get()
                .games()
                .parallel()
                .forEachOrdered(
                        read -> count.addAndGet(read.mainLine().toString().isEmpty() ? 0 : 1));
        assertEquals(games, count.get());
        assertEquals(
                games, input.get().mapEntries(4, PgnEntry::game, error -> {}).count());
        assertEquals(
                games - 1,
                input.get().mapEntries(4, PgnEntry::game, error -> {}).skip(1).count());

        // A collector gets a container for each piece into which a stream splits.
        long[] counts = input.get()
                .games()
                .parallel()
                .collect(() -> new long[1 << 17], (all, read) -> all[0]++, (all, more) -> all[0] += more[0]);
        assertEquals(games, counts[0]);
    }

    private static Reader repeating(String head, String repeated, int times, String tail) {
        long middle = (long) repeated.length() * times;
        return new Reader() {
            private long next = -head.length();

            @Override
            public int read(char[] target, int offset, int length) {
                int count = (int) Math.min(length, middle + tail.length() - next);
                for (int i = 0; i < count; i++, next++) {
                    target[offset + i] = next < 0
                            ? head.charAt(head.length() + (int) next)
                            : next < middle
                                    ? repeated.charAt((int) (next % repeated.length()))
                                    : tail.charAt((int) (next - middle));
                }
                return count == 0 ? -1 : count;
            }

            @Override
            public void close() {}
        };
    }
}
