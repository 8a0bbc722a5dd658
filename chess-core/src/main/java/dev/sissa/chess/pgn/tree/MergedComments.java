package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.pgn.input.Command;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The immutable comments of a move that many games share: a few that may hold commands, and then any number of texts that
 * merges have added. Adding a text and looking for one take logarithmic time, so merging many games stays fast.
 */
final class MergedComments extends AbstractList<String> {
    /** The last texts, and the chunks before them. Each chunk is larger than all later ones together, so there are few. */
    private static final class Chunk {
        final @Nullable Chunk earlier;
        final List<String> texts;
        final Set<String> set;
        final int start;

        Chunk(@Nullable Chunk earlier, List<String> texts) {
            this.earlier = earlier;
            this.texts = texts;
            set = new HashSet<>(texts);
            start = earlier == null ? 0 : earlier.start + earlier.texts.size();
        }
    }

    /** The comments up to the last that has a command, and at least one. */
    final List<String> head;

    /** The words of those comments. */
    private final Set<String> headWords;

    private final Chunk last;

    private MergedComments(List<String> head, Chunk last) {
        this(head, head.stream().map(Commands::words).collect(Collectors.toSet()), last);
    }

    private MergedComments(List<String> head, Set<String> headWords, Chunk last) {
        this.head = head;
        this.headWords = headWords;
        this.last = last;
    }

    static MergedComments of(List<String> comments) {
        if (comments instanceof MergedComments merged) {
            return merged;
        }
        int end = comments.size();
        while (end > 1 && Command.find(comments.get(end - 1), 0) == null) {
            end--;
        }
        return new MergedComments(
                List.copyOf(comments.subList(0, end)),
                new Chunk(null, List.copyOf(comments.subList(end, comments.size()))));
    }

    MergedComments withHead(List<String> newHead) {
        return newHead.equals(head) ? this : new MergedComments(newHead, last);
    }

    MergedComments plus(Collection<String> newTexts) {
        List<String> texts = new ArrayList<>(newTexts);
        Chunk earlier = last;
        for (; earlier != null && earlier.texts.size() < 2 * texts.size(); earlier = earlier.earlier) {
            texts.addAll(0, earlier.texts);
        }
        return new MergedComments(head, headWords, new Chunk(earlier, texts));
    }

    /** Whether one of the comments has exactly these words beside its commands. */
    boolean says(String words) {
        for (Chunk chunk = last; chunk != null; chunk = chunk.earlier) {
            if (chunk.set.contains(words)) {
                return true;
            }
        }
        return headWords.contains(words);
    }

    @Override
    public String get(int index) {
        if (index < head.size()) {
            return head.get(index);
        }
        Chunk chunk = last;
        while (chunk.start > index - head.size()) {
            chunk = Objects.requireNonNull(chunk.earlier);
        }
        return chunk.texts.get(index - head.size() - chunk.start);
    }

    @Override
    public int size() {
        return head.size() + last.start + last.texts.size();
    }
}
