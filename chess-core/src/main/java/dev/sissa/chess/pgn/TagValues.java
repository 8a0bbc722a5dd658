package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.live.TimePeriod;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.record.RecordedClocks;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the values that {@link PgnTags} gives. */
final class TagValues {
    /** Lichess marks a provisional rating with a question mark. */
    private static final Pattern RATING = Pattern.compile("0*([1-9]\\d{0,4})\\??");

    private static final Set<String> NOTHING = Set.of("", "?", "-");

    private static final TimeControl UNKNOWN_CONTROL = TimeControl.unknown();

    /** A first reading of this many times the base time is nearer to minutes than to seconds. */
    private static final int LEAST_FACTOR_OF_MINUTES = 30;

    private TagValues() {}

    static Optional<String> known(Map<String, String> tags, String name) {
        return Optional.ofNullable(tags.get(name))
                .map(Blanks::strip)
                .filter(text -> !NOTHING.contains(Dashes.plain(text)));
    }

    static OptionalInt rating(Map<String, String> tags, Color player) {
        Matcher rating = RATING.matcher(known(tags, player.equals(Color.WHITE) ? "WhiteElo" : "BlackElo")
                .orElse(""));
        return rating.matches() ? OptionalInt.of(Integer.parseInt(rating.group(1))) : OptionalInt.empty();
    }

    static Optional<PgnDate> date(Map<String, String> tags) {
        return date(tags, TagNames.DATE).or(() -> date(tags, "UTCDate"));
    }

    private static Optional<PgnDate> date(Map<String, String> tags, String name) {
        try {
            return known(tags, name).map(PgnDate::parse).filter(date -> !date.equals(PgnDate.UNKNOWN));
        } catch (NotationException unreadable) {
            return Optional.empty();
        }
    }

    /** The control, which is {@code ?} if its tags are missing or cannot be read. */
    static TimeControl timeControl(PgnTags game) {
        Map<String, String> tags = game.tags();
        try {
            TimeControl control = TimeControl.odds(
                    timeControl(tags, TagNames.WHITE_TIME_CONTROL), timeControl(tags, TagNames.BLACK_TIME_CONTROL));
            return countsMinutes(control, game) ? inMinutes(control) : control;
        } catch (NotationException | IllegalArgumentException unreadable) {
            return UNKNOWN_CONTROL;
        }
    }

    private static TimeControl timeControl(Map<String, String> tags, String playersOwn) {
        return Stream.of(playersOwn, TagNames.TIME_CONTROL)
                .map(name -> Blanks.strip(tags.getOrDefault(name, "")))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(TimeControl::parse)
                .orElse(UNKNOWN_CONTROL);
    }

    /** Broadcasts write {@code 90+30} for 90 minutes. Only a first reading far above the base time gives that away. */
    private static boolean countsMinutes(TimeControl control, PgnTags game) {
        List<TimePeriod> periods = control.periods(Color.WHITE);
        // The last test leaves out odds and hourglasses, which no broadcast has.
        if (periods.isEmpty()
                || periods.get(0).time().isZero()
                || !TimeControl.of(periods).equals(control)) {
            return false;
        }
        Duration base = periods.get(0).time();
        Duration withIncrements = base.plus(periods.get(0).bonusTime().multipliedBy(2));
        return firstReading(game)
                .or(() -> RecordedClocks.startingTime(game.tags(), Color.WHITE))
                .filter(time -> time.compareTo(base.multipliedBy(LEAST_FACTOR_OF_MINUTES)) >= 0
                        && time.compareTo(withIncrements) > 0)
                .isPresent();
    }

    private static Optional<Duration> firstReading(PgnTags game) {
        if (game instanceof PgnEntry entry) {
            return entry.firstClockReading();
        }
        List<PgnNode> nodes = ((PgnGame) game).mainLine().nodes();
        return nodes.stream().flatMap(node -> node.clock().stream()).findFirst();
    }

    /** The bonus stays in seconds, as players say it. */
    private static TimeControl inMinutes(TimeControl control) {
        List<TimePeriod> periods = control.periods(Color.WHITE).stream()
                .map(period -> new TimePeriod(
                        period.moves(), period.time().multipliedBy(60), period.bonus(), period.bonusTime()))
                .toList();
        return TimeControl.of(periods);
    }
}
