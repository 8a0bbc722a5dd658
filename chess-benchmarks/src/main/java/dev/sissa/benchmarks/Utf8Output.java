package dev.sissa.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Prints text in UTF-8, and can put bytes between it that are in no charset. */
final class Utf8Output extends PrintWriter {
    private final OutputStream stream;

    Utf8Output(OutputStream stream) {
        super(stream, true, StandardCharsets.UTF_8);
        this.stream = stream;
    }

    void copy(byte[] bytes) {
        flush();
        try {
            stream.write(bytes);
        } catch (IOException failed) {
            setError();
        }
    }
}
