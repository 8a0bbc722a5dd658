package dev.sissa.chess.pgn;

import dev.sissa.chess.Color;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.tags.TagNames;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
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

    /** Throws for a control that cannot be read. */
    static TimeControl timeControl(Map<String, String> tags) {
        TimeControl white = timeControl(tags, TagNames.WHITE_TIME_CONTROL);
        TimeControl black = timeControl(tags, TagNames.BLACK_TIME_CONTROL);
        return TimeControl.parse(white.forPlayer(Color.WHITE) + " vs " + black.forPlayer(Color.BLACK));
    }

    private static TimeControl timeControl(Map<String, String> tags, String playersOwn) {
        return Stream.of(playersOwn, TagNames.TIME_CONTROL)
                .map(name -> Blanks.strip(tags.getOrDefault(name, "")))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(TimeControl::parse)
                .orElse(TimeControl.unknown());
    }
}
