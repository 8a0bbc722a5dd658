package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.pgn.input.ClockTime;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import dev.sissa.chess.pgn.input.Score;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and rewrites the commands within a move's comments. */
public final class Commands {
    private Commands() {}

    /** The comments as one text, without their commands. */
    public static String prose(List<String> comments) {
        return comments.size() == 1
                ? words(comments.get(0))
                : comments.stream()
                        .map(Commands::words)
                        .filter(words -> !words.isEmpty())
                        .collect(Collectors.joining(" "));
    }

    /** One tidy comment without its commands. */
    static String words(String comment) {
        return Command.indexOfOpener(comment, 0) < 0
                ? comment
                : CommentText.collapse(rewritten(comment, command -> " "));
    }

    static Stream<Command> in(List<String> comments) {
        return comments.stream().flatMap(comment -> Command.in(comment).stream());
    }

    /** The time of the first {@code %clk} that can be read. */
    public static Optional<Duration> clock(List<String> comments) {
        if (comments instanceof WrittenComment comment) {
            if (comment.onlyClock.isPresent()) {
                return comment.onlyClock;
            }
            // Reading the usual spelling without tidying the comment doubles the speed.
            int start = indexOf(Command.CLOCK, comment.written);
            if (start < 0) {
                return Optional.empty();
            }
            int seconds = ClockTime.usualSeconds(comment.written, start, start + ClockTime.USUAL_LENGTH);
            if (seconds >= 0) {
                return Optional.of(Duration.ofSeconds(seconds));
            }
        }
        return first(Command.CLOCK, comments, Command::time);
    }

    /** The value of the first command of a name that can be read. */
    public static <T> Optional<T> first(String name, List<String> comments, Function<Command, @Nullable T> parser) {
        if (comments instanceof WrittenComment comment && indexOf(name, comment.written) < 0) {
            return Optional.empty();
        }
        for (int i = 0; i < comments.size(); i++) {
            String comment = comments.get(i);
            for (Command command = Command.find(comment, 0);
                    command != null;
                    command = Command.find(comment, command.end())) {
                T value = command.isNamed(name) ? parser.apply(command) : null;
                if (value != null) {
                    return Optional.of(value);
                }
            }
        }
        return Optional.empty();
    }

    /** Where the first command that may have a name begins, or -1. */
    private static int indexOf(String name, String comment) {
        int start = Command.indexOfOpener(comment, 0);
        while (start >= 0 && !comment.startsWith(name, start + 2)) {
            start = Command.indexOfOpener(comment, start + 1);
        }
        return start;
    }

    /** A comment with other text in place of each command. */
    private static String rewritten(String comment, Function<Command, String> replacement) {
        StringBuilder text = new StringBuilder();
        int next = 0;
        for (Command command : Command.in(comment)) {
            text.append(comment, next, command.start()).append(replacement.apply(command));
            next = command.end();
        }
        return text.append(comment, next, comment.length()).toString();
    }

    /**
     * A comment on a position with White to move, with {@code [%eval #0]} as {@code [%eval #-0]}. A mate on the board is by
     * the player who has just moved, and with its sign it says so wherever its node is taken.
     */
    static String withSignedMates(String comment) {
        return mayEvaluateAMate(comment) ? rewritten(comment, Commands::signed) : comment;
    }

    private static boolean mayEvaluateAMate(String comment) {
        return indexOf(Command.EVALUATION, comment) >= 0 && Score.mayHoldAMate(comment);
    }

    private static String signed(Command command) {
        Score score = command.isNamed(Command.EVALUATION) ? command.score() : null;
        return score != null && score.mate() && score.value() == 0 && score.sign() == null
                ? written(Command.EVALUATION, new Score(true, 0, Color.BLACK, score.depth()).format())
                : command.text();
    }

    /** Tidy comments as a tree holds them for a position. */
    public static List<String> on(Position position, List<String> comments) {
        return position.sideToMove() == Color.WHITE && comments.stream().anyMatch(Commands::mayEvaluateAMate)
                ? comments.stream().map(Commands::withSignedMates).toList()
                : comments;
    }

    private static String written(String name, String argument) {
        return "[%" + name + " " + argument + "]";
    }

    /**
     * Gives a command a new argument where it stands, or removes it if the argument is empty. A new command joins the
     * first comment that has commands, or else the first comment, so that a move gains no second pair of braces.
     */
    public static List<String> replace(String name, String argument, List<String> comments) {
        Deque<String> unplaced = new ArrayDeque<>(argument.isEmpty() ? List.of() : List.of(written(name, argument)));
        List<String> changed = new ArrayList<>();
        for (String comment : comments) {
            changed.add(rewritten(
                    comment, old -> !old.isNamed(name) ? old.text() : unplaced.isEmpty() ? " " : unplaced.remove()));
        }
        return unplaced.isEmpty() ? CommentText.tidy(changed) : plus(unplaced.remove(), comments);
    }

    /** Adds written commands after the last command of the first comment that has one, or else before all words. */
    static List<String> plus(String written, List<String> comments) {
        List<String> changed = new ArrayList<>(comments.isEmpty() ? List.of("") : comments);
        int host = IntStream.range(0, changed.size())
                .filter(i -> Command.find(changed.get(i), 0) != null)
                .findFirst()
                .orElse(0);
        String comment = changed.get(host);
        int at = Command.in(comment).stream().mapToInt(Command::end).max().orElse(0);
        changed.set(host, comment.substring(0, at) + " " + written + " " + comment.substring(at));
        return CommentText.tidy(changed);
    }

    /** One comment with the commands of some comments, and then other words, in which nothing reads as a command. */
    public static List<String> withProse(String text, List<String> comments) {
        String commands = in(comments).map(Command::text).collect(Collectors.joining(" "));
        return CommentText.joined(
                CommentText.tidy(List.of(commands)), CommentText.tidy(List.of(text.replace("[%", "[ %"))));
    }
}
