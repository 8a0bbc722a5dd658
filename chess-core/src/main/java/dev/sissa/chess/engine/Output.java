package dev.sissa.chess.engine;

import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What a process prints on its two streams, in bounded memory. */
final class Output {
    static final String FLOOD_LIMIT = "100 MB";

    private static final long MOST_CHARACTERS = 100_000_000;
    private static final int LONGEST_LINE = 16_384;
    private static final int UNREAD_LINES = 256;
    private static final int KEPT_LINES = 10;
    private static final int KEPT_WIDTH = 200;

    private final BlockingQueue<String> unread = new ArrayBlockingQueue<>(UNREAD_LINES);
    private final Deque<String> lastLines = new ArrayDeque<>();
    private final AtomicLong characters = new AtomicLong();

    /** Reads a stream to its end, or until it floods. Only the lines of standard output are answers. */
    void read(InputStream stream, boolean isAnswer) throws IOException, InterruptedException {
        Reader text = new InputStreamReader(stream, StandardCharsets.UTF_8);
        char[] buffer = new char[LONGEST_LINE];
        StringBuilder line = new StringBuilder();
        for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
            for (int i = 0; i < count; i++) {
                if (buffer[i] == '\n' || buffer[i] == '\r') {
                    endLine(line, isAnswer);
                } else if (line.length() < LONGEST_LINE) {
                    line.append(buffer[i]);
                }
            }
            if (characters.addAndGet(count) > MOST_CHARACTERS) {
                break;
            }
        }
        endLine(line, isAnswer);
    }

    private void endLine(StringBuilder characters, boolean isAnswer) throws InterruptedException {
        String line = Blanks.strip(characters.toString());
        characters.setLength(0);
        if (!line.isEmpty()) {
            keep(line);
            if (isAnswer) {
                unread.put(line);
            }
        }
    }

    private synchronized void keep(String line) {
        if (lastLines.size() == KEPT_LINES) {
            lastLines.removeFirst();
        }
        lastLines.add(line);
    }

    synchronized List<String> lastLines() {
        return lastLines.stream()
                .map(line -> OneLine.around(line, 0, KEPT_WIDTH))
                .toList();
    }

    @Nullable
    String poll(long nanos) throws InterruptedException {
        return unread.poll(nanos, TimeUnit.NANOSECONDS);
    }

    boolean isFlood() {
        return characters.get() > MOST_CHARACTERS;
    }

    /** The limit holds for each answer anew, but a flood stays one. */
    void beginAnswer() {
        characters.updateAndGet(count -> count > MOST_CHARACTERS ? count : 0);
    }
}
