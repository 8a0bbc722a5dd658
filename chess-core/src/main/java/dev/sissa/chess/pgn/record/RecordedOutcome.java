package dev.sissa.chess.pgn.record;

import dev.sissa.chess.Color;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.live.Termination;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.text.Blanks;
import dev.sissa.chess.text.Dashes;
import dev.sissa.chess.text.Results;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads how a recorded game ended. The result is taken as written. Its reason is one that the tags state or the board
 * shows, and is otherwise unknown: a bare {@code 1-0} need not be a resignation.
 */
public final class RecordedOutcome {
    /** The tag in which TCEC says what Termination cannot. This library writes an {@link Outcome#description()} there. */
    public static final String DETAILS = "TerminationDetails";

    // The first phrase that fits counts.
    private static final List<Map.Entry<WinReason, Pattern>> WINS = List.of(
            phrase(WinReason.TIMEOUT, "(on|out of) time|time ?out|time forfeit"),
            phrase(WinReason.RESIGNATION, "resign(s|ed|ation)"),
            phrase(WinReason.ABANDONMENT, "abandon(ed|ment)|disconnect(s|ed|ion)|left the game"),
            phrase(WinReason.FORFEIT, "rules infraction|illegal move|forfeit(s|ed)?"),
            phrase(WinReason.ADJUDICATION, "adjudicat(ed|ion)"));

    private static final List<Map.Entry<DrawReason, Pattern>> DRAWS = List.of(
            phrase(DrawReason.OPPONENT_CANNOT_MATE, "time ?out vs\\.? insufficient material"),
            phrase(DrawReason.INSUFFICIENT_MATERIAL, "insufficient (mating )?material"),
            phrase(DrawReason.FIVEFOLD_REPETITION, "(5|five)[- ]?fold repetition"),
            phrase(DrawReason.THREEFOLD_REPETITION, "repetition"),
            phrase(DrawReason.PERPETUAL_CHECK, "perpetual check"),
            phrase(DrawReason.FIFTY_MOVES, "(50|fifty)[- ]moves?([- ]rule)?"),
            phrase(DrawReason.SEVENTY_FIVE_MOVES, "(75|seventy[- ]five)[- ]moves?([- ]rule)?"),
            phrase(DrawReason.AGREEMENT, "agree(d|ment)"),
            phrase(DrawReason.ADJUDICATION, "adjudicat(ed|ion)"));

    /** What a Termination says of a game that may still go on. */
    private static final Pattern NO_END = Pattern.compile("[-?*]|unknown|none|normal|(game )?(is )?(still )?"
            + "(unterminated|unfinished|not (yet )?(finished|ended|over|terminated|started)|in[- _]?(progress|play)"
            + "|on-?going|playing|running|active|live|started|created|pending|paused|adjourned)[.!]*");

    private final Game played;
    private final Map<String, String> tags;
    private final String result;
    private final Termination termination;

    private RecordedOutcome(Game played, Map<String, String> tags) {
        this.played = played;
        this.tags = tags;
        this.result = tags.getOrDefault(TagNames.RESULT, Results.UNKNOWN);
        this.termination = written(tags);
    }

    /** A reason, and the words with which a tag ends. What comes before them may be a player's name, and so may be anything. */
    private static <R> Map.Entry<R, Pattern> phrase(R reason, String words) {
        return Map.entry(reason, Pattern.compile("\\b(" + words + ")[.!]?$"));
    }

    /** The game of a record's moves, ended as that record's tags say. */
    public static Game end(Game played, Map<String, String> tags) {
        RecordedOutcome record = new RecordedOutcome(played, tags);
        return record.described().orElseGet(record::ended);
    }

    /** Why the game stopped. A record that claims to go on does not say why the board has ended it. */
    public static Termination termination(Map<String, String> tags) {
        return saysNoEnd(tags) && !tags.containsKey(DETAILS) ? Termination.UNKNOWN : written(tags);
    }

    private static Termination written(Map<String, String> tags) {
        String words = tags.getOrDefault(TagNames.TERMINATION, "");
        return Dashes.plain(Blanks.strip(words)).equals("-") ? Termination.UNKNOWN : Termination.of(words);
    }

    private static boolean saysNoEnd(Map<String, String> tags) {
        return Results.UNKNOWN.equals(tags.get(TagNames.RESULT))
                && NO_END.matcher(plain(Dashes.plain(tags.getOrDefault(TagNames.TERMINATION, ""))))
                        .matches();
    }

    /** The outcome as this library spells it out, unless the result has been edited since. */
    private Optional<Game> described() {
        return Optional.ofNullable(tags.get(DETAILS))
                .flatMap(details -> outcomesWithTheResult()
                        .filter(outcome -> outcome.description().equals(details))
                        .findFirst()
                        .flatMap(this::endedBy));
    }

    private Stream<Outcome> outcomesWithTheResult() {
        return switch (result) {
            case Results.UNKNOWN -> Stream.of(new Outcome.NoResult(), new Outcome.DoubleForfeit());
            case Results.DRAW -> Stream.of(DrawReason.values()).map(Outcome.Draw::new);
            case Results.WHITE_WINS, Results.BLACK_WINS ->
                Stream.of(WinReason.values()).map(reason -> new Outcome.Win(winner(), reason));
            default -> Stream.empty();
        };
    }

    private Game ended() {
        if (result.equals(Results.UNKNOWN)) {
            boolean bothLose = termination.equals(Termination.RULES_INFRACTION);
            return saysNoEnd(tags)
                    ? played
                    : played.withOutcome(bothLose ? new Outcome.DoubleForfeit() : new Outcome.NoResult());
        }
        if (Results.standardSpelling(result) == null) {
            // No outcome gives out half a point in all, and a win or a draw would misstate one player's score.
            return played.withOutcome(
                    result.equals(Results.DOUBLE_FORFEIT) ? new Outcome.DoubleForfeit() : new Outcome.NoResult());
        }
        boolean boardAgrees = played.result().equals(result);
        if (boardAgrees && played.position().legalMoves().isEmpty()) {
            return played;
        }
        return stated(DETAILS)
                .or(() -> stated(TagNames.TERMINATION))
                .flatMap(this::endedBy)
                .orElseGet(() -> boardAgrees ? played : unexplained());
    }

    private Optional<Outcome> stated(String tag) {
        if (!tags.containsKey(tag)) {
            return Optional.empty();
        }
        String words = plain(tags.get(tag));
        if (result.equals(Results.DRAW)) {
            return reason(DRAWS, words).map(Outcome.Draw::new);
        }
        return reason(WINS, words)
                .filter(reason -> !tellsOfAWinFor(winner().opposite(), words) || tellsOfAWinFor(winner(), words))
                .map(reason -> new Outcome.Win(winner(), reason));
    }

    private static <R> Optional<R> reason(List<Map.Entry<R, Pattern>> phrases, String words) {
        return phrases.stream()
                .filter(phrase -> phrase.getValue().matcher(words).find())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private boolean tellsOfAWinFor(Color player, String words) {
        return isSubject(player, words, " won ", " wins ")
                || isSubject(player.opposite(), words, " lost ", " loses ", " resign", " forfeit");
    }

    private boolean isSubject(Color player, String words, String... verbs) {
        String side = player.title();
        return Stream.of(side, tags.getOrDefault(side, side))
                .map(RecordedOutcome::plain)
                .anyMatch(name -> Stream.of(verbs).anyMatch(verb -> words.startsWith(name + verb)));
    }

    private static String plain(String words) {
        return Termination.of(words).toString().toLowerCase(Locale.ROOT);
    }

    /** A flag fall draws only against a player who cannot mate, which the board can confirm. */
    private Game unexplained() {
        if (!result.equals(Results.DRAW)) {
            return played.withOutcome(new Outcome.Win(winner(), WinReason.UNKNOWN));
        }
        boolean onTime = termination.equals(Termination.TIME_FORFEIT) && !played.isOver();
        Game judged = onTime ? played.timeOut(played.position().sideToMove()) : played;
        return judged.isDraw() ? judged : played.withOutcome(new Outcome.Draw(DrawReason.UNKNOWN));
    }

    /** Nothing if the board or the variant rules the outcome out. */
    private Optional<Game> endedBy(Outcome outcome) {
        try {
            return Optional.of(played.withOutcome(outcome));
        } catch (RefusedActionException impossible) {
            return Optional.empty();
        }
    }

    private Color winner() {
        return result.equals(Results.WHITE_WINS) ? Color.WHITE : Color.BLACK;
    }
}
