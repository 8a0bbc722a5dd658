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

/** Reads the values that {@link PgnTags} gives. */
final class TagValues {
    /** Lichess marks a provisional rating with a question mark. */
    private static final Pattern RATING = Pattern.compile("0*([1-9]\\d{0,4})\\??");

    private static final Set<String> NOTHING = Set.of("", "?", "-");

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
            String shared = Blanks.strip(tags.getOrDefault(TagNames.TIME_CONTROL, ""));
            String white = controlText(tags, TagNames.WHITE_TIME_CONTROL, shared);
            String black = controlText(tags, TagNames.BLACK_TIME_CONTROL, shared);
            TimeControl control = white.equals(black) ? parsed(white) : TimeControl.odds(parsed(white), parsed(black));
            return countsMinutes(control, game) ? inMinutes(control) : control;
        } catch (NotationException | IllegalArgumentException unreadable) {
            return TimeControl.unknown();
        }
    }

    private static String controlText(Map<String, String> tags, String playersOwn, String shared) {
        String own = Blanks.strip(tags.getOrDefault(playersOwn, ""));
        return own.isEmpty() ? shared : own;
    }

    private static TimeControl parsed(String text) {
        return text.isEmpty() ? TimeControl.unknown() : TimeControl.parse(text);
    }

    /** Broadcasts write {@code 90+30} for 90 minutes. Only a first reading far above the base time gives that away. */
    private static boolean countsMinutes(TimeControl control, PgnTags game) {
        List<TimePeriod> periods = control.periods(Color.WHITE);
        if (periods.isEmpty() || periods.get(0).time().isZero()) {
            return false;
        }
        Duration reading = firstReading(game)
                .or(() -> RecordedClocks.startingTime(game.tags(), Color.WHITE))
                .orElse(Duration.ZERO);
        Duration base = periods.get(0).time();
        Duration bonus = periods.get(0).bonusTime();
        // The first test spares most games the slow multiplication. The last leaves out odds and hourglasses, which no
        // broadcast has.
        return reading.toSeconds() >= base.toSeconds() * LEAST_FACTOR_OF_MINUTES
                && reading.compareTo(base.multipliedBy(LEAST_FACTOR_OF_MINUTES)) >= 0
                && reading.compareTo(base.plus(bonus).plus(bonus)) > 0
                && TimeControl.of(periods).equals(control);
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
