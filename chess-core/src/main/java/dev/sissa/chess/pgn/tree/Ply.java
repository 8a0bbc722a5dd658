package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.pgn.games.Movetext;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A move with the comments and NAGs that follow it.
 *
 * @param move the packed move, or {@link Movetext#NULL_MOVE}
 */
public record Ply(int move, List<String> comments, List<Integer> nags) {
    /** The plies without promotion or annotation, which all trees share. That nearly halves a tree of bare moves. */
    private static final Ply[] PLAIN = IntStream.range(0, 64 * 64)
            .mapToObj(move -> new Ply(move, List.of(), List.of()))
            .toArray(Ply[]::new);

    public static Ply of(int move) {
        return move >= 0 && move < PLAIN.length ? PLAIN[move] : new Ply(move, List.of(), List.of());
    }

    /** Stands in for a move at the root of a tree, and holds the comments before the first move. */
    public static Ply start(List<String> comments) {
        return new Ply(Movetext.NULL_MOVE, comments, List.of());
    }

    public Ply withComments(List<String> tidyComments) {
        return new Ply(move, tidyComments, nags);
    }

    public Ply withNags(List<Integer> newNags) {
        return new Ply(move, comments, newNags);
    }
}
