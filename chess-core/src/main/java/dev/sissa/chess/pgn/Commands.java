package dev.sissa.chess.pgn;

import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.CommentText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and rewrites the commands within a move's comments. */
final class Commands {
    private Commands() {}

    /** The comments as one text, without their commands. */
    static String prose(List<String> comments) {
        return String.join(" ", CommentText.tidy(without(command -> true, comments), true));
    }

    /** One tidy comment without its commands. */
    static String words(String comment) {
        return comment.contains("[%") ? prose(List.of(comment)) : comment;
    }

    /** The arguments of each command of a name. */
    static Stream<String> arguments(String name, List<String> comments) {
        return comments.stream()
                .flatMap(Commands::in)
                .filter(command -> command.isNamed(name))
                .map(Command::argument);
    }

    /** The value of the first command of a name that can be read. */
    static <T> Optional<T> first(String name, List<String> comments, Function<Command, @Nullable T> parser) {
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

    static Stream<Command> in(String comment) {
        Stream.Builder<Command> found = Stream.builder();
        for (Command command = Command.find(comment, 0);
                command != null;
                command = Command.find(comment, command.end())) {
            found.add(command);
        }
        return found.build();
    }

    private static List<String> without(Predicate<Command> unwanted, List<String> comments) {
        List<String> kept = new ArrayList<>();
        for (String comment : comments) {
            StringBuilder rest = new StringBuilder();
            int next = 0;
            for (Command command : in(comment).filter(unwanted).toList()) {
                rest.append(comment, next, command.start()).append(' ');
                next = command.end();
            }
            kept.add(rest.append(comment, next, comment.length()).toString());
        }
        return kept;
    }

    /**
     * Gives a command a new argument where it stands, or removes it if the argument is empty. A new command joins the
     * first comment that has commands, or else the first comment, so that a move gains no second pair of braces.
     */
    static List<String> replace(String name, String argument, List<String> comments) {
        Predicate<Command> named = command -> command.isNamed(name);
        List<String> kept = without(named, comments);
        if (argument.isEmpty()) {
            return CommentText.tidy(kept, true);
        }
        String written = "[%" + name + " " + argument + "]";
        for (int i = 0; i < comments.size(); i++) {
            String comment = comments.get(i);
            Command old = in(comment).filter(named).findFirst().orElse(null);
            if (old != null) {
                String after =
                        without(named, List.of(comment.substring(old.end()))).get(0);
                kept.set(i, comment.substring(0, old.start()) + written + after);
                return CommentText.tidy(kept, true);
            }
        }
        return plus(written, comments);
    }

    /** Adds a written command after the last command of the first comment that has one, or else before all words. */
    static List<String> plus(String written, List<String> comments) {
        List<String> changed = new ArrayList<>(comments.isEmpty() ? List.of("") : comments);
        int host = IntStream.range(0, changed.size())
                .filter(i -> Command.find(changed.get(i), 0) != null)
                .findFirst()
                .orElse(0);
        String comment = changed.get(host);
        int at = in(comment).mapToInt(Command::end).max().orElse(0);
        changed.set(host, comment.substring(0, at) + " " + written + " " + comment.substring(at));
        return CommentText.tidy(changed, true);
    }

    /** One comment with the commands of some comments, and then other words, in which nothing reads as a command. */
    static List<String> withProse(String text, List<String> comments) {
        String commands =
                comments.stream().flatMap(Commands::in).map(Command::text).collect(Collectors.joining(" "));
        return CommentText.joined(
                CommentText.tidy(List.of(commands), true), CommentText.tidy(List.of(text.replace("[%", "[ %")), true));
    }
}
