package dev.sissa.benchmarks.release;

/** What one pass over a row took. It crosses from one JVM to another as a line of text. */
record Timing(long units, long checksum, long nanos, long bytes) {
    static final String PATTERN = "\\d+ -?\\d+ \\d+ \\d+";

    static Timing parse(String line) {
        String[] fields = line.split(" ", -1);
        return new Timing(
                Long.parseLong(fields[0]),
                Long.parseLong(fields[1]),
                Long.parseLong(fields[2]),
                Long.parseLong(fields[3]));
    }

    String toLine() {
        return units + " " + checksum + " " + nanos + " " + bytes;
    }

    Timing orFaster(Timing other) {
        return other.nanos < nanos ? other : this;
    }

    boolean didSameWorkAs(Timing other) {
        return units == other.units && checksum == other.checksum;
    }

    double nanosPerUnit() {
        return (double) nanos / units;
    }

    double bytesPerUnit() {
        return (double) bytes / units;
    }
}
