package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.Mark;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Joins the comments that two games have on one move: each text and mark once, and the first of any other command. */
final class CommentMerger {
    private CommentMerger() {}

    /**
     * Returns our comments with what is new in theirs, or nothing if nothing is.
     *
     * @param known the lists of comments that count as said already, which include ours
     */
    static Optional<List<String>> merge(List<String> ours, List<List<String>> known, List<String> theirs) {
        if (theirs.isEmpty()) {
            return Optional.empty();
        }
        if (known.stream().allMatch(List::isEmpty)) {
            return Optional.of(theirs);
        }
        List<MergedComments> said = known.stream().map(MergedComments::of).toList();
        List<String> newTexts = theirs.stream()
                .map(Commands::words)
                .filter(words -> !words.isEmpty() && said.stream().noneMatch(comments -> comments.says(words)))
                .distinct()
                .toList();
        MergedComments before = MergedComments.of(ours);
        MergedComments merged = newTexts.isEmpty() ? before : plusTexts(before, newTexts);
        List<String> commands =
                said.stream().flatMap(comments -> comments.head.stream()).toList();
        List<String> head = plusMarks(plusCommands(merged.head, commands, theirs), commands, theirs);
        return newTexts.isEmpty() && head.equals(before.head) ? Optional.empty() : Optional.of(merged.withHead(head));
    }

    /** The first words share a comment with the commands. */
    private static MergedComments plusTexts(MergedComments ours, List<String> texts) {
        return ours.isEmpty()
                        || (ours.size() == 1 && Commands.words(ours.get(0)).isEmpty())
                ? MergedComments.of(CommentText.joined(ours, texts))
                : ours.plus(texts);
    }

    private static List<String> plusCommands(List<String> ours, List<String> known, List<String> theirs) {
        Set<String> names = Commands.in(known).map(Command::name).collect(Collectors.toCollection(HashSet::new));
        StringJoiner added = new StringJoiner(" ");
        for (Command command : Commands.in(theirs).toList()) {
            if (names.add(command.name())) {
                added.add(command.text());
            }
        }
        return added.length() == 0 ? ours : Commands.plus(added.toString(), ours);
    }

    private static List<String> plusMarks(List<String> ours, List<String> known, List<String> theirs) {
        Set<Mark> added = new LinkedHashSet<>(Marks.in(theirs));
        if (added.isEmpty()) {
            return ours;
        }
        List<Mark> marks = new ArrayList<>(Marks.in(ours));
        marks.forEach(added::remove);
        Marks.in(known).forEach(added::remove);
        return marks.addAll(added) ? Marks.replace(marks, ours) : ours;
    }
}
