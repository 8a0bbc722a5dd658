package dev.sissa.benchmarks.release;

import java.io.IOException;

/**
 * One row of the table. Its code runs on both releases, so it may use only names that both have.
 *
 * @param name what {@code --rows} calls it
 * @param title what is timed, and what the unit of its figures is unless that is one call
 */
public record Row(String name, String title, Preparation preparation) {
    /** Makes what the row needs, once in each JVM and off the clock. */
    public interface Preparation {
        Work prepare(Corpus corpus) throws IOException;
    }
}
