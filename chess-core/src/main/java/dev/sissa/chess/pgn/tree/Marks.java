package dev.sissa.chess.pgn.tree;

import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Square;
import dev.sissa.chess.pgn.input.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes the commands {@code %csl} and {@code %cal}, which draw on the board. */
public final class Marks {
    private static final Pattern MARK = Pattern.compile("\\b([GRYB])([a-h][1-8])([a-h][1-8])?\\b");

    /** In the order of {@link MarkColor}. */
    private static final String COLOR_LETTERS = "GRYB";

    private Marks() {}

    public static List<Mark> in(List<String> comments) {
        List<Mark> marks = new ArrayList<>();
        Stream.of(Command.SQUARES, Command.ARROWS)
                .flatMap(name -> Commands.in(comments).filter(command -> command.isNamed(name)))
                .forEach(command -> {
                    for (Matcher mark = MARK.matcher(command.argument()); mark.find(); ) {
                        marks.add(new Mark(
                                Square.parse(mark.group(2)),
                                Square.parse(mark.group(mark.group(3) == null ? 2 : 3)),
                                MarkColor.values()[COLOR_LETTERS.indexOf(mark.group(1))]));
                    }
                });
        return List.copyOf(marks);
    }

    /** What another program wrote into these commands and cannot be read here, such as an orange arrow, stays. */
    public static List<String> replace(List<Mark> marks, List<String> comments) {
        List<String> withSquares = replace(Command.SQUARES, marks.stream().filter(mark -> !mark.isArrow()), comments);
        return replace(Command.ARROWS, marks.stream().filter(Mark::isArrow), withSquares);
    }

    private static List<String> replace(String name, Stream<Mark> marks, List<String> comments) {
        Stream<String> unread = Commands.in(comments)
                .filter(command -> command.isNamed(name))
                .flatMap(command -> Stream.of(command.argument().split("[,\\s]", -1)))
                .filter(item -> !item.isEmpty() && !MARK.matcher(item).find());
        String argument = Stream.concat(unread, marks.map(Marks::format)).collect(Collectors.joining(","));
        return Commands.replace(name, argument, comments);
    }

    private static String format(Mark mark) {
        return mark.color().name().substring(0, 1) + mark.from() + (mark.isArrow() ? mark.to() : "");
    }
}
