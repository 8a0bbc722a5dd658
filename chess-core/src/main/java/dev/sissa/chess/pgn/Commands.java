package dev.sissa.chess.pgn;

import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Square;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and rewrites the {@code [%name argument]} commands within comments. */
final class Commands {
    static final String CLOCK = "clk";
    static final String ELAPSED = "emt";
    private static final String EVALUATION = "eval";
    private static final String SQUARES = "csl";
    private static final String ARROWS = "cal";

    private static final Pattern COMMAND = Pattern.compile("\\[%(\\w++)([^\\[\\]]*+)\\]");
    private static final Pattern TIME = Pattern.compile("(?:(\\d{1,9}):)?(\\d{1,4}):(\\d{1,2})(?:\\.(\\d{1,9})\\d*+)?");
    private static final Pattern SCORE = Pattern.compile("(#)?([+-]?\\d{1,10}(\\.\\d{1,20})?)( ?, ?\\d++)?");
    private static final Pattern MARK = Pattern.compile("\\b([GRYB])([a-h][1-8])([a-h][1-8])?\\b");

    /** In the order of {@link MarkColor}. */
    private static final String COLOR_LETTERS = "GRYB";

    private static final Duration TOO_LONG = Duration.ofHours(1_000_000_000);
    private static final int NANO_DIGITS = 9;

    private Commands() {}

    static String prose(List<String> comments) {
        return String.join(
                " ",
                Text.comments(comments.stream()
                        .map(comment -> COMMAND.matcher(comment).replaceAll(" "))
                        .toList()));
    }

    static Optional<Duration> time(String name, List<String> comments) {
        return firstArgument(name, TIME, comments)
                .map(time -> Duration.ofHours(time.group(1) == null ? 0 : Long.parseLong(time.group(1)))
                        .plusMinutes(Long.parseLong(time.group(2)))
                        .plusSeconds(Long.parseLong(time.group(3)))
                        .plusNanos(time.group(4) == null ? 0 : nanos(time.group(4))));
    }

    private static long nanos(String fraction) {
        return Long.parseLong(fraction + "0".repeat(NANO_DIGITS - fraction.length()));
    }

    static List<String> withTime(String name, Duration time, List<String> comments) {
        if (time.isNegative() || time.compareTo(TOO_LONG) >= 0) {
            throw new IllegalArgumentException("PGN cannot carry the time " + time);
        }
        String fraction = BigDecimal.valueOf(time.toNanosPart(), NANO_DIGITS)
                .stripTrailingZeros()
                .toPlainString()
                .substring(1);
        String whole =
                String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
        return replace(name, whole + fraction, comments);
    }

    static Optional<Evaluation> evaluation(List<String> comments) {
        return firstArgument(EVALUATION, SCORE, comments).flatMap(Commands::evaluation);
    }

    private static Optional<Evaluation> evaluation(Matcher score) {
        boolean mate = score.group(1) != null;
        boolean whole = score.group(3) == null;
        // ChessBase writes a whole number of centipawns and a depth, where others write pawns.
        boolean inPawns = !mate && !(whole && score.group(4) != null);
        long value = new BigDecimal(score.group(2))
                .movePointRight(inPawns ? 2 : 0)
                .setScale(0, RoundingMode.HALF_UP)
                .longValue();
        if (value != (int) value || (mate && !whole)) {
            return Optional.empty();
        }
        return Optional.of(mate ? new Evaluation.Mate((int) value) : new Evaluation.Centipawns((int) value));
    }

    static List<String> withEvaluation(Evaluation evaluation, List<String> comments) {
        String score = evaluation instanceof Evaluation.Mate mate
                ? "#" + mate.moves()
                : BigDecimal.valueOf(((Evaluation.Centipawns) evaluation).value(), 2)
                        .toPlainString();
        return replace(EVALUATION, score, comments);
    }

    static List<PgnMark> marks(List<String> comments) {
        return Stream.concat(arguments(SQUARES, comments), arguments(ARROWS, comments))
                .flatMap(list -> matches(MARK, list))
                .map(mark -> new PgnMark(
                        Square.parse(mark.group(2)),
                        Square.parse(mark.group(mark.group(3) == null ? 2 : 3)),
                        MarkColor.values()[COLOR_LETTERS.indexOf(mark.group(1))]))
                .toList();
    }

    static List<String> withMarks(List<PgnMark> marks, List<String> comments) {
        return replace(ARROWS, format(marks, true), replace(SQUARES, format(marks, false), comments));
    }

    private static String format(List<PgnMark> marks, boolean arrows) {
        return marks.stream()
                .filter(mark -> mark.isArrow() == arrows)
                .map(mark -> mark.color().name().substring(0, 1) + mark.from() + (arrows ? mark.to() : ""))
                .collect(Collectors.joining(","));
    }

    private static Optional<Matcher> firstArgument(String name, Pattern form, List<String> comments) {
        return arguments(name, comments)
                .map(form::matcher)
                .filter(Matcher::matches)
                .findFirst();
    }

    private static Stream<String> arguments(String name, List<String> comments) {
        return comments.stream()
                .flatMap(comment -> matches(COMMAND, comment))
                .filter(command -> command.group(1).equals(name))
                .map(command -> command.group(2).strip());
    }

    /** As {@code Matcher.results}, which Android lacks. */
    private static Stream<MatchResult> matches(Pattern pattern, String text) {
        Stream.Builder<MatchResult> found = Stream.builder();
        for (Matcher matcher = pattern.matcher(text); matcher.find(); ) {
            found.add(matcher.toMatchResult());
        }
        return found.build();
    }

    /** Removes a command, and writes it again unless the argument is empty. Commands share a first comment. */
    private static List<String> replace(String name, String argument, List<String> comments) {
        List<String> kept = new ArrayList<>();
        for (String comment : comments) {
            kept.add(comment.replaceAll("\\[%" + name + "(?!\\w)[^\\[\\]]*+\\]", " "));
        }
        if (!argument.isEmpty()) {
            boolean shared = !kept.isEmpty() && prose(kept.subList(0, 1)).isEmpty();
            kept.add(0, (shared ? kept.remove(0) : "") + " [%" + name + " " + argument + "]");
        }
        return kept;
    }
}
