package dev.sissa.chess.pgn;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.NotationException;
import dev.sissa.chess.Variant;
import dev.sissa.chess.packing.JsonFields;
import dev.sissa.chess.pgn.games.GameChecker;
import dev.sissa.chess.pgn.games.GameFinder;
import dev.sissa.chess.pgn.games.PlayingRules;
import dev.sissa.chess.pgn.games.TagSection;
import dev.sissa.chess.pgn.games.VariantTag;
import dev.sissa.chess.pgn.input.BadGame;
import dev.sissa.chess.pgn.input.Characters;
import dev.sissa.chess.pgn.input.Command;
import dev.sissa.chess.pgn.input.GameTokens;
import dev.sissa.chess.pgn.input.Location;
import dev.sissa.chess.pgn.input.Locator;
import dev.sissa.chess.pgn.input.Problem;
import dev.sissa.chess.pgn.input.ProblemKind;
import dev.sissa.chess.pgn.input.TagNames;
import dev.sissa.chess.pgn.input.TokenKind;
import dev.sissa.chess.pgn.input.TokenList;
import dev.sissa.chess.pgn.tree.Commands;
import java.io.Reader;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game of the input whose moves have not been played yet. That is most of the work of reading, so choose games by
 * their {@link #tags()} and ask only those for their {@link #game()}. An entry stays valid after its reader is closed.
 *
 * <pre>{@code
 * String text = "[White \"Tal\"] 1. e4 * [White \"Smyslov\"] 1. d4 *";
 * try (PgnReader reader = PgnReader.of(new StringReader(text))) {
 *     reader.entries()
 *             .filter(entry -> entry.tags().get("White").equals("Tal"))
 *             .flatMap(entry -> entry.gameOrReport(System.err::println).stream())
 *             .forEach(game -> System.out.println(game.moves())); // => [e2e4]
 * }
 * }</pre>
 */
public final class PgnEntry implements PgnTags {
    private final GameTokens tokens;
    private final PlayingRules rules;

    /** Threads may race to fill it, with equal maps that are wrapped in a final field. */
    private @Nullable Map<String, String> tags;

    PgnEntry(GameTokens tokens, PlayingRules rules) {
        this.tokens = tokens;
        this.rules = rules;
    }

    /** Returns the number of the game in the input, counted from 1. Bad games count too. */
    public long gameNumber() {
        return tokens.number;
    }

    /**
     * Returns the tags, with the roster filled and first. Those of any variant can be read.
     *
     * @throws PgnException if the tags themselves are bad
     */
    @Override
    public Map<String, String> tags() {
        Map<String, String> known = tags;
        if (known == null) {
            known = Collections.unmodifiableMap(attempt(() -> TagSection.read(tokens)));
            tags = known;
        }
        return known;
    }

    /**
     * Returns the variant that the tags name, which is standard chess if they name none. It is empty for a variant that the
     * library does not play, such as Bughouse.
     *
     * @throws PgnException if the tags themselves are bad
     */
    public Optional<Variant> variant() {
        try {
            return Optional.of(VariantTag.parse(tags().get(TagNames.VARIANT)).variant());
        } catch (NotationException unsupported) {
            return Optional.empty();
        }
    }

    /**
     * Plays and checks the moves, anew at each call.
     *
     * @throws PgnException if the game is bad
     */
    public PgnGame game() {
        return new PgnGame(attempt(() -> GameChecker.check(tokens, rules)));
    }

    /**
     * Reads the game again with other options, such as salvage after {@link #game()} has failed. Lines, columns and the
     * number of the game stay those of the input. The charset plays no part, since the text has been decoded.
     *
     * @throws PgnException if the game is bad with these options too
     */
    public PgnGame game(PgnOptions options) {
        Reader text = attempt(tokens::reopen);
        PgnReader reader = new PgnReader(
                text,
                options.finder(Characters.of(text), tokens.start(), tokens.number, GameFinder.UNCOUNTED),
                options);
        PgnEntry again = reader.find().orElse(this);
        if (again != this) {
            attempt(again.tokens::text);
            again.tokens.inheritFrom(tokens);
        }
        return reader.onlyGame(again);
    }

    /** Returns the {@link #game()}, or reports that it is bad and returns nothing, so that a job over many games goes on. */
    public Optional<PgnGame> gameOrReport(Consumer<? super PgnException> onError) {
        Objects.requireNonNull(onError, "onError");
        try {
            return Optional.of(game());
        } catch (PgnException bad) {
            onError.accept(bad);
            return Optional.empty();
        }
    }

    /**
     * Returns the game as it was written, from its first tag to its result and any comment after that, even if it is bad
     * or of an unknown variant. Bytes that did not decode are U+FFFD. To copy games, write an empty line after each.
     *
     * @throws PgnException if the game has more characters than the limit, so that its text was not kept
     */
    public String text() {
        return attempt(tokens::text);
    }

    /** The first {@code %clk} after a move of the main line, found without playing the moves. */
    Optional<Duration> firstClockReading() {
        if (text().indexOf('%') < 0) {
            return Optional.empty();
        }
        TokenList movetext = tokens.movetext;
        boolean moved = false;
        for (int i = nextInMainLine(-1); i < movetext.size(); i = nextInMainLine(i)) {
            moved |= movetext.kind(i).isPlayed();
            if (moved && movetext.is(i, TokenKind.COMMENT)) {
                Optional<Duration> reading =
                        Commands.first(Command.CLOCK, List.of(movetext.text(i, text())), Command::time);
                if (reading.isPresent()) {
                    return reading;
                }
            }
        }
        return Optional.empty();
    }

    /** This entry, unless its tags are bad. */
    PgnEntry withSoundTags() {
        return attempt(() -> {
            tokens.requireSoundTags();
            return this;
        });
    }

    private <T> T attempt(Supplier<T> step) {
        try {
            return step.get();
        } catch (BadGame bad) {
            throw new PgnException(tokens.number, bad.problem, bad.getCause());
        }
    }

    /** The error for a game that was read, but that a caller could not play. It stands at the null move, if that is why. */
    PgnException unplayable(ChessException refusal) {
        TokenList movetext = tokens.movetext;
        int index = nextInMainLine(-1);
        while (index < movetext.size() && !movetext.is(index, TokenKind.NULL_MOVE)) {
            index = nextInMainLine(index);
        }
        boolean found = refusal instanceof NullMoveException && index < movetext.size();
        Location location = new Locator(text(), tokens.start()).locate(found ? movetext.start(index) : 0);
        String token = found ? movetext.text(index, text()) : "";
        String message = String.valueOf(refusal.getMessage());
        return new PgnException(tokens.number, new Problem(ProblemKind.UNPLAYABLE, location, token, message), refusal);
    }

    private int nextInMainLine(int token) {
        return tokens.movetext.nextInLine(token, tokens.movetext.size());
    }

    /** The error for a text that was to hold one game, and holds this one too. */
    PgnException unexpected() {
        attempt(() -> TagSection.read(tokens));
        Problem problem = new Problem(ProblemKind.SEVERAL_GAMES, tokens.start(), "", "expected one game");
        return new PgnException(tokens.number, problem.advising("a PgnReader reads several"));
    }

    @JsonValue
    private String toJson() {
        return JsonFields.readable(text());
    }
}
