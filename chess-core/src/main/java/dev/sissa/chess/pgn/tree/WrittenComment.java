package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.pgn.input.ClockTime;
import dev.sissa.chess.pgn.input.CommentText;
import java.time.Duration;
import java.util.AbstractList;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A list of one comment from a game's text. It is tidied only when it is asked for, since most jobs want only its clock. */
public final class WrittenComment extends AbstractList<String> {

    /**
     * The comments that hold only a clock, by its seconds, which all games share. That reads the clocks of a server's games
     * 1.2 times as fast. Threads may race to fill it, with equal comments.
     */
    private static final @Nullable WrittenComment[] CLOCKS = new WrittenComment[3 * 60 * 60];

    final String written;

    /** The time of a shared comment, which holds nothing else. */
    final Optional<Duration> onlyClock;

    private final boolean whiteToMove;

    /** Threads may race to fill it, with equal strings. */
    private @Nullable String tidy;

    private WrittenComment(String written, Optional<Duration> onlyClock, boolean whiteToMove) {
        this.written = written;
        this.onlyClock = onlyClock;
        this.whiteToMove = whiteToMove;
    }

    /** The comment in a part of a text, which it does not keep in memory. */
    public static WrittenComment of(String text, int from, int to, boolean whiteToMove) {
        int seconds = ClockTime.usualSeconds(text, from, to);
        if (seconds < 0 || seconds >= CLOCKS.length) {
            return new WrittenComment(text.substring(from, to), Optional.empty(), whiteToMove);
        }
        WrittenComment shared = CLOCKS[seconds];
        if (shared == null) {
            shared = new WrittenComment(text.substring(from, to), Optional.of(Duration.ofSeconds(seconds)), false);
            CLOCKS[seconds] = shared;
        }
        return shared;
    }

    @Override
    public int size() {
        return 1;
    }

    @Override
    public String get(int index) {
        Objects.checkIndex(index, 1);
        String known = tidy;
        if (known == null) {
            known = CommentText.collapse(written);
            known = whiteToMove ? Commands.withSignedMates(known) : known;
            tidy = known;
        }
        return known;
    }
}
