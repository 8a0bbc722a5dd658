package dev.sissa.benchmarks.yardstick;

import dev.sissa.chess.Position;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.perft.PerftOptions;
import dev.sissa.chess.perft.PerftPath;
import java.util.ArrayList;
import java.util.List;

/** A way to count. Figures from different lanes are not figures for the same work. */
public enum Lane {
    PEER("chessgame 2.3 (Java)", 2),
    LEAVES("Sissa API, every leaf played", 1),
    REORDERED("Sissa API, moves in another order", 0),
    API("Sissa legalMoves() and apply()", 0),
    VARIANTS("Sissa API, in a JVM that runs variants", 0),
    SCALAR("Sissa Perft.count, scalar", 0),
    VECTOR("Sissa Perft.count, vector", 0),
    DEFAULT("Sissa Perft.count, default on AVX2", 0),
    THREADS("Sissa scalar, 2 threads", 0),
    CACHED("Sissa scalar, 2 threads, 256 MB cache", 0);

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
        return this == PEER || usesVectors();
    }

    private boolean usesVectors() {
        return this == VECTOR || this == DEFAULT;
    }

    /** The positions that the lane counts. */
    public List<Yardstick> course() {
        return this == VARIANTS ? List.of(Yardstick.values()) : Yardstick.STANDARD;
    }

    /** Whether the jar of an earlier release can run the lane. */
    public boolean suitsEarlierRelease() {
        return this != PEER && this != VARIANTS;
    }

    /** Whether the chart shows the lane, which it does for each distinct way to count on one thread without a cache. */
    public boolean isCharted() {
        return this != THREADS && this != CACHED && this != VARIANTS && this != VECTOR;
    }

    /** The command that serves this lane from a JVM of its own, so that no lane shapes another's compiled code. */
    public List<String> command(String java, String classPath) {
        List<String> command = new ArrayList<>(List.of(java, "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"));
        if (usesVectors()) {
            command.add("--add-modules=jdk.incubator.vector");
        }
        if (this == DEFAULT) {
            // Most processors have AVX2 and no more. A JVM for ARM does not know the option.
            command.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=2"));
        }
        command.addAll(List.of("-cp", classPath, LaneServer.class.getName(), name()));
        return command;
    }

    long count(Position position, int depth) {
        PerftOptions scalar = PerftOptions.defaults().withPath(PerftPath.SCALAR);
        return switch (this) {
            case PEER -> PeerPerft.count(position, depth);
            case LEAVES -> ApiPerft.playingEveryLeaf(position, depth);
            case REORDERED -> ApiPerft.inAnotherOrder(position, depth);
            case API, VARIANTS -> ApiPerft.countingLastPly(position, depth);
            case SCALAR -> Perft.count(position, depth, scalar);
            case VECTOR -> Perft.count(position, depth, scalar.withPath(PerftPath.VECTOR));
            case DEFAULT -> Perft.count(position, depth);
            case THREADS -> Perft.count(position, depth, scalar.withThreads(2));
            case CACHED -> Perft.count(position, depth, scalar.withThreads(2).withCacheMegabytes(256));
        };
    }
}
