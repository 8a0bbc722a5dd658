package dev.sissa.chess.pgn;

import dev.sissa.chess.Mark;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Joins the comments that two games have on one move: each text and mark once, and the first of any other command. */
final class CommentMerger {
    private CommentMerger() {}

    /**
     * Returns our comments with what is new in theirs.
     *
     * @param known the comments that count as said already, which include ours
     */
    static List<String> merge(List<String> ours, List<String> known, List<String> theirs) {
        if (theirs.isEmpty()) {
            return ours;
        }
        if (known.isEmpty()) {
            return theirs;
        }
        return plusMarks(plusCommands(plusTexts(ours, known, theirs), known, theirs), known, theirs);
    }

    private static List<String> plusTexts(List<String> ours, List<String> known, List<String> theirs) {
        Set<String> texts = new LinkedHashSet<>();
        theirs.forEach(comment -> texts.add(words(comment)));
        texts.remove("");
        for (int i = 0; i < known.size() && !texts.isEmpty(); i++) {
            texts.remove(words(known.get(i)));
        }
        if (texts.isEmpty()) {
            return ours;
        }
        if (ours.size() == 1 && words(ours.get(0)).isEmpty()) {
            return CommentText.joined(ours, List.copyOf(texts));
        }
        List<String> all = new ArrayList<>(ours);
        all.addAll(texts);
        return List.copyOf(all);
    }

    private static String words(String comment) {
        return comment.contains("[%") ? Commands.prose(List.of(comment)) : comment;
    }

    private static List<String> plusCommands(List<String> ours, List<String> known, List<String> theirs) {
        List<String> merged = ours;
        for (String comment : theirs) {
            for (Command command : Commands.in(comment).toList()) {
                if (!has(command.name(), known) && !has(command.name(), merged)) {
                    merged = Commands.plus(command.text(), merged);
                }
            }
        }
        return merged;
    }

    private static boolean has(String name, List<String> comments) {
        return Commands.arguments(name, comments).findAny().isPresent();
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
