package dev.sissa.benchmarks;

import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** The ways of going through a PGN file that are timed against {@code pgn-extract} and against an earlier release. */
public enum PgnJob {
    /** Checks every move. */
    READ("games()"),
    /** Also builds each game's tree, and reads its clocks. */
    CLOCKS("games(), and every clock()"),
    /** Also plays the main line again. */
    HASHES("games(), and every hash64()"),
    /** Also writes each game. */
    REWRITE("games(), and toPgn()"),
    /** Plays no move. */
    FILTER("entries() by timeControl()"),
    /** Checks every move on two threads. */
    MAP("mapEntries on two threads");

    private final String title;

    PgnJob(String title) {
        this.title = title;
    }

    /** Returns the calls that the job makes, to name a row. */
    public String title() {
        return title;
    }

    /** Returns a number that depends on all the work, so that the JIT can leave none out. */
    public long run(Path file) throws IOException {
        try (PgnReader reader = PgnReader.open(file)) {
            return switch (this) {
                case READ -> reader.games().mapToLong(PgnJob::lastMoveNumber).sum();
                case CLOCKS -> reader.games().mapToLong(PgnJob::sumOfClocks).sum();
                case HASHES -> reader.games().mapToLong(PgnJob::sumOfHashes).sum();
                case REWRITE ->
                    reader.games().mapToLong(game -> game.toPgn().length()).sum();
                case FILTER ->
                    reader.entries()
                            .filter(entry -> entry.timeControl().isPresent())
                            .count();
                case MAP ->
                    reader.mapEntries(2, entry -> lastMoveNumber(entry.game()), error -> {
                                throw error;
                            })
                            .mapToLong(Long::longValue)
                            .sum();
            };
        }
    }

    static long lastMoveNumber(PgnGame game) {
        return game.finalPosition().moveNumber();
    }

    private static long sumOfClocks(PgnGame game) {
        long sum = 0;
        for (PgnNode node : game.mainLine().nodes()) {
            sum += node.clock().orElse(Duration.ZERO).toSeconds();
        }
        return sum;
    }

    private static long sumOfHashes(PgnGame game) {
        long sum = 0;
        for (Position position : game.positions()) {
            sum += position.hash64();
        }
        return sum;
    }
}
