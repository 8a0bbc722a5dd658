package dev.sissa.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the bytes of games in a file in UTF-8, since their text has lost those that did not decode. */
final class GameBytes implements Closeable {
    private static final String UNDECODED = "\uFFFD+";

    /** In this charset, each character is one byte. */
    private final Scanner file;

    GameBytes(Path path) throws IOException {
        file = new Scanner(path, ISO_8859_1);
    }

    /** Returns the bytes of the next game that has this text. */
    byte[] next(String text) {
        String pattern = Stream.of(text.split(UNDECODED, -1))
                .map(decoded -> Pattern.quote(new String(decoded.getBytes(UTF_8), ISO_8859_1)))
                .collect(Collectors.joining("[\\x80-\\xFF]+"));
        String found = file.findWithinHorizon(pattern, 0);
        if (found == null) {
            throw new UncheckedIOException(new IOException("The file has changed while it was being read"));
        }
        return found.getBytes(ISO_8859_1);
    }

    @Override
    public void close() {
        file.close();
    }
}
