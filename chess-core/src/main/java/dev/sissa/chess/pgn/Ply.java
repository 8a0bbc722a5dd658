package dev.sissa.chess.pgn;

import java.util.List;
import java.util.stream.IntStream;

/** A move with what is written after it. Its identity means nothing: {@link Trees} compares and hashes. */
public final class Ply {
    /** In place of a move's packed form. */
    public static final int NULL_MOVE = -1;

    /** The plies without promotion or annotation, which games share. */
    private static final Ply[] PLAIN =
            IntStream.range(0, 64 * 64).mapToObj(Ply::bare).toArray(Ply[]::new);

    public final int move;
    public final List<String> comments;
    public final List<Integer> nags;
    public final List<Line> variations;

    /**
     * The comments that stood before this move while it began a variation. PGN has no such place within a line, so they
     * are now the end of the previous move's comments, from where a later edit takes them back. They are no part of equality.
     */
    final List<String> introduction;

    public Ply(int move, List<String> comments, List<Integer> nags, List<Line> variations) {
        this(move, comments, nags, variations, List.of());
    }

    private Ply(int move, List<String> comments, List<Integer> nags, List<Line> variations, List<String> introduction) {
        this.introduction = introduction;
        this.move = move;
        this.comments = comments;
        this.nags = nags;
        this.variations = variations;
    }

    public static Ply of(int move) {
        return move >= 0 && move < PLAIN.length ? PLAIN[move] : bare(move);
    }

    private static Ply bare(int move) {
        return new Ply(move, List.of(), List.of(), List.of());
    }

    public Ply withComments(List<String> newComments) {
        return new Ply(move, newComments, nags, variations, introduction);
    }

    public Ply withNags(List<Integer> newNags) {
        return new Ply(move, comments, newNags, variations, introduction);
    }

    public Ply withVariations(List<Line> newVariations) {
        return variations.isEmpty() && newVariations.isEmpty()
                ? this
                : new Ply(move, comments, nags, newVariations, introduction);
    }

    Ply withIntroduction(List<String> newIntroduction) {
        return new Ply(move, comments, nags, variations, newIntroduction);
    }
}
