package dev.sissa.benchmarks.yardstick;

import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.perft.PerftOptions;
import java.util.List;

/** A way to count. Figures from different lanes are not figures for the same work. */
public enum Lane {
    PEER("chessgame 2.3 (Java)", 2),
    LEAVES("Sissa API, every leaf played", 1),
    REORDERED("Sissa API, moves in another order", 0),
    API("Sissa legalMoves() and apply()", 0),
    VARIANTS("Sissa API, in a JVM that runs variants", 0),
    COUNT("Sissa Perft.count", 0),
    THREADS("Sissa Perft.count, 2 threads", 0),
    CACHED("Sissa Perft.count, 2 threads, 256 MB cache", 0);

    public static final int NEWER_JAVA = 21;

    private final String title;
    private final int pliesShallower;

    Lane(String title, int pliesShallower) {
        this.title = title;
        this.pliesShallower = pliesShallower;
    }

    public String title() {
        return title;
    }

    /** Slow lanes stop short of the yardstick's depth. */
    public int pliesShallower() {
        return pliesShallower;
    }

    public boolean needsNewerJava() {
        return this == PEER;
    }

    /** The positions that the lane counts. */
    public List<Yardstick> course() {
        return this == VARIANTS ? List.of(Yardstick.values()) : Yardstick.STANDARD;
    }

    /** Whether the chart shows the lane, which it does for each distinct way to count on one thread without a cache. */
    public boolean isCharted() {
        return this != THREADS && this != CACHED && this != VARIANTS;
    }

    /** The command that serves this lane. */
    public List<String> command(Jvm jvm) {
        return jvm.command(LaneServer.class, name());
    }

    long count(Position position, int depth) {
        return switch (this) {
            case PEER -> PeerPerft.count(position, depth);
            case LEAVES -> ApiPerft.playingEveryLeaf(position, depth);
            case REORDERED -> ApiPerft.inAnotherOrder(position, depth);
            case API, VARIANTS -> ApiPerft.countingLastPly(position, depth);
            case COUNT -> Perft.count(position, depth);
            case THREADS -> Perft.count(position, depth, PerftOptions.defaults().withThreads(2));
            case CACHED ->
                Perft.count(
                        position, depth, PerftOptions.defaults().withThreads(2).withCacheMegabytes(256));
        };
    }
}
