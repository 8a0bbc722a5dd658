package dev.sissa.benchmarks;

import dev.sissa.chess.Color;
import dev.sissa.chess.engine.EngineException;
import dev.sissa.chess.engine.SearchLimit;
import dev.sissa.chess.engine.UciEngine;
import dev.sissa.chess.pgn.PgnEntry;
import dev.sissa.chess.pgn.PgnException;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnReader;
import dev.sissa.chess.review.Judgement;
import dev.sissa.chess.review.Review;
import dev.sissa.chess.text.OneLine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Annotates the games of a file with an engine, and prints each player's figures. */
@Command(
        name = "review",
        description = {
            "Marks and explains the errors in each game with an engine, and prints each player's accuracy.",
            "The annotated PGN goes to standard output and the figures to standard error, unless --output is given."
                    + " A game that cannot be reviewed is reported, and copied as it is."
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ReviewCommand implements Callable<Integer> {
    private static final int USUAL_DEPTH = 14;

    @Parameters(paramLabel = "FILE", description = "The games, in PGN.")
    private Path file;

    @Mixin
    private EngineSettings engineSettings;

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option of the engine. May be repeated.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--depth",
            paramLabel = "PLIES",
            description = "The depth of each search (default: " + USUAL_DEPTH + ", unless --time is given).")
    private @Nullable Integer depth;

    @Option(names = "--time", paramLabel = "MILLIS", description = "The time for each search.")
    private @Nullable Long millis;

    @Option(names = "--charset", paramLabel = "NAME", description = "The charset of FILE (default: ${DEFAULT-VALUE}).")
    private Charset charset = StandardCharsets.UTF_8;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to create or replace with the annotated games, in UTF-8.")
    private @Nullable Path output;

    @Spec
    private CommandSpec spec;

    private int exitCode = Main.OK;

    @Override
    public Integer call() throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isOther()) {
            return review(file);
        }
        // A bad game is read a second time to be copied, which a pipe does not allow.
        Path copy = Files.createTempFile("review", ".pgn");
        try (InputStream pipe = Files.newInputStream(file);
                OutputStream out = Files.newOutputStream(copy)) {
            pipe.transferTo(out);
            return review(copy);
        } finally {
            Files.delete(copy);
        }
    }

    private int review(Path input) throws IOException {
        SearchLimit limit = limit();
        try (PgnReader reader = PgnReader.open(input, charset)) {
            Iterator<PgnEntry> entries = reader.entries().iterator();
            if (!entries.hasNext()) {
                throw new IllegalArgumentException(file + " holds no game");
            }
            if (output != null && Files.exists(output) && Files.isSameFile(file, output)) {
                throw new IllegalArgumentException("--output must not be the file that is being read");
            }
            try (UciEngine engine = engineSettings.startForSearches();
                    GameBytes original = new GameBytes(input)) {
                options.forEach(engine::setOption);
                try (PrintWriter toFile = output == null ? null : new Utf8Output(Files.newOutputStream(output))) {
                    PrintWriter games = toFile == null ? spec.commandLine().getOut() : toFile;
                    entries.forEachRemaining(entry -> {
                        annotated(entry, engine, limit)
                                .ifPresentOrElse(games::print, () -> copy(entry, original, games));
                        requireWritten(games);
                    });
                }
            }
        }
        return exitCode;
    }

    /** A file in another charset is turned into UTF-8, as its reviewed games are. */
    private void copy(PgnEntry entry, GameBytes original, PrintWriter games) {
        if (charset.equals(StandardCharsets.UTF_8)
                && entry.text().contains("\uFFFD")
                && games instanceof Utf8Output bytes) {
            bytes.copy(original.next(entry.text()));
        } else {
            games.print(entry.text());
        }
        games.print("\n\n");
    }

    private static void requireWritten(PrintWriter games) {
        // This flushes too, so the finished games survive a run that is cut short.
        if (games.checkError()) {
            throw new UncheckedIOException(new IOException("The annotated games could not be written"));
        }
    }

    private SearchLimit limit() {
        SearchLimit time = millis == null ? SearchLimit.infinite() : SearchLimit.time(Duration.ofMillis(millis));
        if (depth != null) {
            return time.or(SearchLimit.depth(depth));
        }
        return time.isInfinite() ? SearchLimit.depth(USUAL_DEPTH) : time;
    }

    private Optional<String> annotated(PgnEntry entry, UciEngine engine, SearchLimit limit) {
        PrintWriter err = spec.commandLine().getErr();
        try {
            PgnGame game = entry.game();
            game.warnings().forEach(warning -> err.println("Game " + entry.gameNumber() + ": " + warning));
            Review review;
            try (ProgressDisplay progress = new ProgressDisplay("Game " + entry.gameNumber(), err, Duration.ZERO)) {
                review = Review.of(game, engine, limit, progress);
            }
            for (Color player : Color.values()) {
                String side = player.title();
                String name = OneLine.of(game.tag(side).orElseThrow());
                (output == null ? err : spec.commandLine().getOut())
                        .println("Game " + entry.gameNumber() + ", " + side + " (" + name + "): "
                                + figures(review, player));
            }
            return Optional.of(review.annotated().toPgn());
        } catch (PgnException bad) {
            err.println(bad.getMessage());
            exitCode = Math.max(exitCode, Main.BAD_INPUT);
        } catch (EngineException failure) {
            if (failure.reason() != EngineException.Reason.UNSUPPORTED) {
                throw failure;
            }
            err.println("Game " + entry.gameNumber() + ": " + failure.getMessage());
            exitCode = Main.ENGINE_FAILED;
        }
        return Optional.empty();
    }

    private static String figures(Review review, Color player) {
        if (review.accuracy(player).isEmpty()) {
            return "no move to judge";
        }
        return String.format(
                Locale.ROOT,
                "accuracy %.1f%%, average centipawn loss %.0f, inaccuracies %d, mistakes %d, blunders %d",
                review.accuracy(player).orElseThrow(),
                review.averageCentipawnLoss(player).orElseThrow(),
                count(review, player, Judgement.INACCURACY),
                count(review, player, Judgement.MISTAKE),
                count(review, player, Judgement.BLUNDER));
    }

    private static long count(Review review, Color player, Judgement judgement) {
        return review.moves().stream()
                .filter(move -> move.player() == player && move.judgement().equals(Optional.of(judgement)))
                .count();
    }
}
