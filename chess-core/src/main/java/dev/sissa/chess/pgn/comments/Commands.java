package dev.sissa.chess.pgn.comments;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and rewrites the commands within a move's comments. */
public final class Commands {
    private Commands() {}

    /** The comments as one text, without their commands. */
    public static String prose(List<String> comments) {
        return String.join(" ", CommentText.tidy(without(command -> true, comments), true));
    }

    /** The arguments of each command of a name. */
    public static Stream<String> arguments(String name, List<String> comments) {
        return comments.stream()
                .flatMap(Commands::in)
                .filter(command -> command.name().equals(name))
                .map(Command::argument);
    }

    /** The value of the first command of a name that can be read. */
    public static <T> Optional<T> first(String name, List<String> comments, Function<String, @Nullable T> parser) {
        return arguments(name, comments).map(parser).filter(Objects::nonNull).findFirst();
    }

    private static Stream<Command> in(String comment) {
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

    /** Removes a command, and writes it again unless the argument is empty. Commands share a first comment. */
    public static List<String> replace(String name, String argument, List<String> comments) {
        List<String> kept = without(command -> command.name().equals(name), comments);
        if (!argument.isEmpty()) {
            boolean shared = !kept.isEmpty() && prose(kept.subList(0, 1)).isEmpty();
            kept.add(0, (shared ? kept.remove(0) : "") + " [%" + name + " " + argument + "]");
        }
        return CommentText.tidy(kept, true);
    }

    /** The commands of some comments, and then other words. A space keeps those from being read as a command. */
    public static List<String> withProse(String text, List<String> comments) {

        String commands = comments.stream()
                .flatMap(comment -> in(comment).map(command -> comment.substring(command.start(), command.end())))
                .collect(Collectors.joining(" "));
        return CommentText.tidy(List.of(commands, text.replace("[%", "[ %")), true);
    }
}
