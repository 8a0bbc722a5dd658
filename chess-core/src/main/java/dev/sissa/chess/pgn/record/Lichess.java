package dev.sissa.chess.pgn.record;

import dev.sissa.chess.Color;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.internal.DrawCounts;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.live.TimePeriod;
import dev.sissa.chess.pgn.games.BoardEnding;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.text.Results;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How Lichess runs its clocks, where that differs from what its TimeControl tag says. */
final class Lichess {
    /** Going berserk halves the time only if that is worth so many increments. */
    private static final int INCREMENTS_FOR_HALVING = 40;

    private Lichess() {}

    /** Whether the game was played there. Its broadcasts and studies hold games that were played elsewhere. */
    static boolean hosted(Map<String, String> tags) {
        String site = tags.getOrDefault("Site", "").toLowerCase(Locale.ROOT);
        return (site.contains("lichess") && !site.contains("/broadcast") && !site.contains("/study"))
                || isTaggedBerserk(tags, Color.WHITE)
                || isTaggedBerserk(tags, Color.BLACK);
    }

    private static boolean isTaggedBerserk(Map<String, String> tags, Color player) {
        return Boolean.parseBoolean(
                tags.getOrDefault(player.title() + "Berserk", "").strip());
    }

    /**
     * The control that a player really had. One who goes berserk gives up the increment, and usually half the time. Most
     * exports have no tag for that, so a first reading of half the time counts as one.
     *
     * @param firstReading zero if there is none
     */
    static TimeControl playedBy(Color player, TimeControl control, Map<String, String> tags, Duration firstReading) {
        List<TimePeriod> periods = control.periods(player);
        if (periods.isEmpty() || periods.get(0).moves() > 0 || control.isHourglass()) {
            return control;
        }
        Duration base = periods.get(0).time();
        if (!firstReading.isZero()
                && !firstReading.equals(base)
                && firstReading.multipliedBy(2).minus(base).abs().compareTo(RecordedClocks.ROUNDING) <= 0) {
            return TimeControl.of(firstReading, Duration.ZERO);
        }
        if (!isTaggedBerserk(tags, player) || base.toSeconds() == 0) {
            return control;
        }
        boolean halved = base.compareTo(periods.get(0).bonusTime().multipliedBy(INCREMENTS_FOR_HALVING)) >= 0;
        return TimeControl.of(halved ? base.dividedBy(2) : base, Duration.ZERO);
    }

    /** Whether the last move ended the game at once, in which case it earned no increment. Threefold repetition does not. */
    static boolean endedOnTheBoard(List<Position> positions, Map<String, String> tags) {
        Position end = positions.get(positions.size() - 1);
        if (BoardEnding.of(end) != null) {
            return true;
        }
        // In standard chess, the only dead positions that Lichess sees are those of insufficient material.
        boolean dead = end.variant() == Variant.STANDARD
                ? end.isInsufficientMaterial()
                : Game.startingFrom(end).isOver();
        boolean counted =
                (end.halfmoveClock() >= DrawCounts.FIFTY_MOVES_IN_PLIES && end.variant() != Variant.CRAZYHOUSE)
                        || positions.stream().filter(end::isSamePosition).count() >= DrawCounts.FIVEFOLD;
        return dead || (counted && Results.DRAW.equals(tags.get(TagNames.RESULT)));
    }
}
