package dev.sissa.chess.review;

import dev.sissa.chess.Mark;
import dev.sissa.chess.pgn.PgnNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps an explanation in the comment of its move, as a sentence and marks. A command such as
 * {@code [%explained 5f3a09c1,Rh5f7]} names the sentence by its hash and lists the marks, so that a later review replaces
 * just those, and nothing that a person has written or changed.
 */
final class WrittenExplanation {
    private static final Pattern COMMAND = Pattern.compile("\\[%explained (\\p{XDigit}{1,8})([,\\w]{0,400})]");

    private WrittenExplanation() {}

    static Optional<Explanation> in(PgnNode node, String san) {
        return commandIn(node)
                .flatMap(command ->
                        textIn(node, san, command).map(text -> new Explanation(text, marksIn(node, command))));
    }

    /** The node with this explanation in place of the one that it has. */
    static PgnNode replace(PgnNode node, String san, Optional<Explanation> explanation) {
        Optional<String> oldText = in(node, san).map(Explanation::text);
        if (oldText.isPresent() && oldText.equals(explanation.map(Explanation::text))) {
            return node;
        }
        PgnNode cleared =
                commandIn(node).map(command -> without(node, san, command)).orElse(node);
        return explanation.map(added -> plus(cleared, san, added)).orElse(cleared);
    }

    private static PgnNode plus(PgnNode node, String san, Explanation explanation) {
        List<Mark> marks = new ArrayList<>(node.marks());
        StringBuilder command = new StringBuilder(hash(explanation.text()));
        for (Mark mark : explanation.marks()) {
            if (!marks.contains(mark)) {
                marks.add(mark);
                command.append(code(mark));
            }
        }
        return Comments.plus(
                Comments.plus(node, sentence(san, explanation.text())).withMarks(marks),
                "[%explained " + command + "]");
    }

    private static PgnNode without(PgnNode node, String san, MatchResult command) {
        List<Mark> marks = new ArrayList<>(node.marks());
        marks.removeAll(marksIn(node, command));
        PgnNode rest = Comments.minus(node.withMarks(marks), command.group());
        return textIn(node, san, command)
                .map(text -> Comments.minus(rest, sentence(san, text)))
                .orElse(rest);
    }

    private static Optional<MatchResult> commandIn(PgnNode node) {
        Matcher command = COMMAND.matcher(String.join(" ", node.comments()));
        return command.find() ? Optional.of(command) : Optional.empty();
    }

    private static Optional<String> textIn(PgnNode node, String san, MatchResult command) {
        // An explanation holds no full stop. The look-ahead lets a match begin within an earlier one.
        Matcher sentence = Pattern.compile(Pattern.quote(san) + " (?=([^.]{1,400})\\.)")
                .matcher(String.join(" ", node.comments()));
        while (sentence.find()) {
            if (hash(sentence.group(1)).equals(command.group(1))) {
                return Optional.of(sentence.group(1));
            }
        }
        return Optional.empty();
    }

    private static List<Mark> marksIn(PgnNode node, MatchResult command) {
        return node.marks().stream()
                .filter(mark -> command.group(2).contains(code(mark)))
                .toList();
    }

    private static String sentence(String san, String text) {
        return san + " " + text + ".";
    }

    private static String hash(String text) {
        return Integer.toHexString(text.hashCode());
    }

    private static String code(Mark mark) {
        return "," + mark.color().name().charAt(0) + mark.from() + mark.to();
    }
}
