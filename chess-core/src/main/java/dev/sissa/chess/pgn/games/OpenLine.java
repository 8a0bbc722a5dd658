package dev.sissa.chess.pgn.games;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.Line;
import dev.sissa.chess.pgn.Ply;
import dev.sissa.chess.pgn.Run;
import dev.sissa.chess.pgn.input.PlainSan;
import dev.sissa.chess.pgn.input.TokenList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line that is being read, whose last move may still gain annotations. NAGs before its first move go to that move. */
final class OpenLine {
    final Replay replay;

    /** The line of which this is a variation. */
    final @Nullable OpenLine outer;

    private Ply[] plies;
    private int size;
    private final List<String> comments = new ArrayList<>(0);
    private final List<Integer> nags = new ArrayList<>(0);
    private final List<Line> variations = new ArrayList<>(0);
    private List<String> firstComments = List.of();
    private boolean annotated;
    private boolean warnedOfNumbering;

    OpenLine(Replay replay, @Nullable OpenLine outer, int capacity) {
        this.replay = replay;
        this.outer = outer;
        plies = new Ply[capacity];
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Plays plain moves from a token on, and returns the index of the first token that takes a closer look. */
    int playPlainMoves(TokenList tokens, int from) {
        int next = from;
        while (next < tokens.size() && !isMisnumbered(tokens.numbering(next)) && tryPlain(tokens.plainMove(next))) {
            next++;
        }
        return next;
    }

    boolean isMisnumbered(int numbering) {
        return numbering == (replay.isBlackToMove() ? TokenList.NUMBERED_FOR_WHITE : TokenList.NUMBERED_FOR_BLACK);
    }

    /** True only once, since after one slip every later number is wrong too. */
    boolean warnsOfNumbering() {
        boolean first = !warnedOfNumbering;
        warnedOfNumbering = true;
        return first;
    }

    /** Plays a {@link PlainSan}; or returns false, having changed nothing, if that takes a closer look. */
    boolean tryPlain(int plain) {
        int nag = plain >>> PlainSan.NAG_SHIFT;
        int move = replay.tryPlain(plain - (nag << PlainSan.NAG_SHIFT));
        if (move != PlainSan.NONE) {
            add(move);
            if (nag != 0) {
                addNags(List.of(nag));
            }
        }
        return move != PlainSan.NONE;
    }

    void play(int move, Position after) {
        replay.advanceTo(after);
        add(move);
    }

    private void add(int move) {
        if (annotated) {
            placeAnnotations();
        }
        if (size == plies.length) {
            plies = Arrays.copyOf(plies, 2 * size + 1);
        }
        plies[size++] = Ply.of(move);
    }

    boolean endsWithEnPassant() {
        return !isEmpty()
                && plies[size - 1].move != Ply.NULL_MOVE
                && replay.beforeLastMove().position().isEnPassant(Move.fromShort((short) plies[size - 1].move));
    }

    void addComment(String comment) {
        comments.add(comment);
        annotated = true;
    }

    void addNags(List<Integer> more) {
        nags.addAll(more);
        annotated = true;
    }

    void addVariation(Line variation) {
        variations.add(variation);
        annotated = true;
    }

    Line finish() {
        if (annotated) {
            placeAnnotations();
        }
        return new Line(firstComments, Run.of(size == plies.length ? plies : Arrays.copyOf(plies, size)));
    }

    boolean hasUnplacedNags() {
        return !nags.isEmpty();
    }

    private void placeAnnotations() {
        if (isEmpty()) {
            firstComments = drain(comments);
        } else {
            plies[size - 1] = new Ply(plies[size - 1].move, drain(comments), drain(nags), drain(variations));
        }
        annotated = hasUnplacedNags();
    }

    private static <T> List<T> drain(List<T> list) {
        List<T> copy = list.isEmpty() ? List.of() : list.size() == 1 ? List.of(list.get(0)) : List.copyOf(list);
        list.clear();
        return copy;
    }
}
