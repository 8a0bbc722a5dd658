package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.pgn.input.CommentText;
import java.util.AbstractList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list of one comment, which is tidied only when it is asked for. Most jobs want no more than its clock. */
final class WrittenComment extends AbstractList<String> {
    final String written;
    private final boolean whiteToMove;

    /** Threads may race to fill it, with equal strings. */
    private @Nullable String tidy;

    WrittenComment(String written, boolean whiteToMove) {
        this.written = written;
        this.whiteToMove = whiteToMove;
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
