package dev.sissa.chess.engine;

import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.OneLine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a process prints on its two streams, in bounded memory. It reads only what has arrived. A blocking read could not
 * be interrupted, and would never return if the engine died and left a child that holds the pipe open.
 */
final class Output {
    static final String FLOOD_LIMIT = "100 MB";

    private static final long MOST_BYTES = 100_000_000;
    private static final int LONGEST_LINE = 16_384;
    private static final int UNREAD_LINES = 512;
    private static final int KEPT_LINES = 10;
    private static final int KEPT_WIDTH = 200;

    private final Pipe answers;
    private final Pipe errors;
    private final byte[] chunk = new byte[LONGEST_LINE];
    private final Deque<String> unread = new ArrayDeque<>();
    private final Deque<String> lastLines = new ArrayDeque<>();
    private long bytesBeforeAnswer;

    Output(Process process) {
        answers = new Pipe(process.getInputStream());
        errors = new Pipe(process.getErrorStream());
    }

    /** Takes in a chunk of each stream, and tells whether there was any. */
    synchronized boolean fill() {
        boolean anyErrors = errors.read();
        return (unread.size() < UNREAD_LINES && answers.read()) || anyErrors;
    }

    /** Ends the last line of each stream, for a process that died in the middle of one. */
    synchronized void endLines() {
        answers.endLine();
        errors.endLine();
    }

    /** The next line of standard output that has been taken in, or null. */
    synchronized @Nullable String poll() {
        return unread.poll();
    }

    synchronized List<String> lastLines() {
        return lastLines.stream()
                .map(line -> OneLine.around(line, 0, KEPT_WIDTH))
                .toList();
    }

    /** The number of bytes that have arrived on standard output, whether or not they have been taken in. */
    synchronized long printed() {
        return answers.bytes + answers.available();
    }

    synchronized boolean isFlood() {
        return answers.bytes + errors.bytes - bytesBeforeAnswer > MOST_BYTES;
    }

    /** The limit holds for each answer anew. */
    synchronized void beginAnswer() {
        bytesBeforeAnswer = answers.bytes + errors.bytes;
    }

    /** One stream, and the part of a line that has come from it. */
    private final class Pipe {
        private final InputStream stream;
        private final byte[] line = new byte[LONGEST_LINE];
        private int length;
        private long bytes;

        Pipe(InputStream stream) {
            this.stream = stream;
        }

        int available() {
            try {
                return stream.available();
            } catch (IOException closed) {
                return 0;
            }
        }

        boolean read() {
            int count;
            try {
                count = Math.max(0, stream.read(chunk, 0, Math.min(stream.available(), chunk.length)));
            } catch (IOException closed) {
                return false;
            }
            for (int i = 0; i < count; i++) {
                if (chunk[i] == '\n' || chunk[i] == '\r') {
                    endLine();
                } else if (length < LONGEST_LINE) {
                    line[length++] = chunk[i];
                }
            }
            bytes += count;
            return count > 0;
        }

        void endLine() {
            String text = Blanks.strip(new String(line, 0, length, StandardCharsets.UTF_8));
            length = 0;
            if (text.isEmpty()) {
                return;
            }
            if (lastLines.size() == KEPT_LINES) {
                lastLines.removeFirst();
            }
            lastLines.add(text);
            if (this == answers) {
                unread.add(text);
            }
        }
    }
}
