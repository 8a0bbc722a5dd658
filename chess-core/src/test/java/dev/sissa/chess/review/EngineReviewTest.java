package dev.sissa.chess.review;

import static dev.sissa.chess.review.ReviewTest.game;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.engine.EngineException;
import dev.sissa.chess.engine.ScriptedEngine;
import dev.sissa.chess.engine.SearchLimit;
import dev.sissa.chess.engine.UciEngine;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnNode;
import dev.sissa.chess.pgn.PgnReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineReviewTest {
    private static final SearchLimit DEPTH = SearchLimit.depth(8);

    @TempDir
    Path folder;

    /** An engine that answers its searches in turn, each with a score and a line such as {@code cp 20 pv e2e4}. */
    private UciEngine engine(String... reports) {
        List<String> answers = new ArrayList<>();
        for (String report : reports) {
            answers.add("info score " + report + "|bestmove " + report.replaceAll(".* pv (\\S+).*", "$1"));
        }
        return ScriptedEngine.start(folder, "go=" + String.join(";;", answers));
    }

    @Test
    void searchesEachPositionOnceAndAddsTheBetterLines() throws IOException {
        List<Double> progress = new ArrayList<>();
        PgnGame game = game("f3 {Hm [%clk 0:01:00]} e5 g4 (e4 {Safe}) Qh4#");
        try (UciEngine engine =
                engine("cp 30 pv e2e4 e7e5", "cp 60 pv d7d5", "cp -60 pv e2e4 f8c5", "mate 1 pv d8h4")) {
            Review review = Review.of(game, engine, DEPTH, progress::add);
            assertEquals(List.of(0.2, 0.4, 0.6, 0.8, 1.0), progress);
            assertEquals(
                    4,
                    ScriptedEngine.told(folder).stream()
                            .filter("go depth 8"::equals)
                            .count());
            assertEquals(
                    List.of(Move.parse("e2e4"), Move.parse("e7e5")),
                    review.moves().get(0).betterLine());
            assertEquals(List.of(), review.moves().get(1).betterLine());
            assertEquals(
                    game(
                            "f3?! {Hm [%clk 0:01:00] [%eval -0.60]} (e4 e5) e5 <-0.60> g4?? {[%eval #-1] [%cal Rd8h4]"
                                    + " g4 allows mate in 1, starting with Qh4#. [%explained 13d468ef,Rd8h4]} (e4 {Safe} Bc5) Qh4#"),
                    review.annotated());
            assertEquals(
                    review.annotated(),
                    Review.of(review.annotated(), engine, DEPTH).annotated());
        }
    }

    @Test
    void aReviewOfTheAnnotatedGameAgreesWithTheEngines() {
        String fen = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 9\"] ";
        try (UciEngine engine = engine("cp 0 pv e8d8", "cp 900 pv a1a7", "cp -900 pv d8c8")) {
            Review review = Review.of(game(fen + "Kd8 Ra2 <1.5,20>"), engine, DEPTH);
            assertEquals("[Kd8 +9.00, Ra2 +9.00]", review.moves().toString());
            PgnGame annotated = review.annotated();
            assertEquals(
                    game(fen + "<0.00> Kd8 {[%eval 9.00] [%bestmove e8d8]} Ra2 {[%eval 9.00] [%oldeval +1.50,20]}"),
                    annotated);
            Review again = Review.of(PgnGame.parse(annotated.toPgn()));
            assertEquals(annotated, again.annotated());
            assertEquals(review.accuracy(Color.BLACK), again.accuracy(Color.BLACK));
            assertEquals(annotated, Review.of(annotated, engine, DEPTH).annotated());
        }
    }

    @Test
    void aBoundIsNoEvaluationAndANullMoveStartsTheHistoryAnew() throws IOException {
        try (UciEngine engine =
                engine("cp 0 pv d2d4", "cp 900 lowerbound pv e7e5", "cp 90 pv g1f3", "cp -90 pv e7e6")) {
            assertEquals(
                    "[e4, -- +0.90, d4 +0.90]",
                    Review.of(game("e4 -- d4"), engine, DEPTH).moves().toString());
            assertTrue(ScriptedEngine.told(folder)
                    .contains("position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2 moves d2d4"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "info depth 1 score cp -200 pv c7c5|"})
    void aSearchThatEndsOnABoundForANewMoveGivesItsLastExactScore(String shallowReport) {
        String afterE4 = shallowReport + "info depth 9 score cp -90 pv e7e5"
                + "|info depth 10 score cp -70 lowerbound pv c7c5|bestmove c7c5";
        try (UciEngine engine = ScriptedEngine.start(folder, "go=bestmove e2e4;;" + afterE4)) {
            assertEquals(
                    "[e4 +0.90]", Review.of(game("e4"), engine, DEPTH).moves().toString());
        }
    }

    @Test
    void reviewsThatShareAnEngineDoNotStopEachOthersSearches() throws IOException {
        try (UciEngine engine = ScriptedEngine.start(folder, "go=info score cp 0|!pause|bestmove 0000")) {
            Supplier<Review> review = () -> Review.of(game("e4 e5"), engine, DEPTH);
            CompletableFuture<Review> other = CompletableFuture.supplyAsync(review);

            assertEquals(review.get(), other.join());
            assertFalse(ScriptedEngine.told(folder).contains("stop"));
        }
    }

    @Test
    void goesOnPastADraw() {
        try (UciEngine engine = ScriptedEngine.start(folder, "go=info score cp 0|bestmove 0000")) {
            for (String text : List.of("Nf3 Nf6 Ng1 Ng8 ".repeat(5), "[FEN \"k7/8/8/8/8/8/8/KN6 w\"] Kb2 Kb7")) {
                assertEquals(
                        100,
                        Review.of(game(text), engine, DEPTH)
                                .accuracy(Color.BLACK)
                                .orElseThrow(),
                        1e-9);
            }
        }
    }

    @Test
    void canBeCancelledOrInterrupted() {
        PgnGame game = game("e4 e5");
        try (UciEngine engine = ScriptedEngine.start(folder, "go=bestmove 0000")) {
            assertThrows(
                    IllegalArgumentException.class,
                    () -> Review.of(game, engine, SearchLimit.infinite().withLines(1)));
            assertThrows(
                    CancellationException.class,
                    () -> Review.of(game, engine, DEPTH, share -> {
                        throw new CancellationException();
                    }));
            EngineException stopped = assertThrows(
                    EngineException.class,
                    () -> Review.of(
                            game, engine, DEPTH, share -> Thread.currentThread().interrupt()));
            assertTrue(Thread.interrupted());
            assertEquals(EngineException.Reason.INTERRUPTED, stopped.reason());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "stockfish, Standard, e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
        "toga2, Standard, e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
        "ethereal-chess, Standard, e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
        "gnuchess --uci, Standard, e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
        "fairy-stockfish, Crazyhouse, e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
    })
    @EnabledIfSystemProperty(named = "sissa.programs", matches = ".+")
    @Tag("slow")
    void realEnginesFindTheBlunder(String program, String variant, String moves) {
        List<String> command = List.of((System.getProperty("sissa.programs") + "/" + program).split(" (?=--)", -1));
        try (UciEngine engine = UciEngine.start(command)) {
            Review review = Review.of(game("[Variant \"" + variant + "\"] " + moves), engine, DEPTH);
            assertTrue(review.moves().stream().allMatch(move -> move.accuracy().isPresent()), review::toString);
            assertEquals(Optional.of(Judgement.BLUNDER), review.moves().get(5).judgement());
            assertEquals(
                    1, review.annotated().mainLine().nodes().get(5).variations().size());
            assertEquals(review.annotated(), Review.of(review.annotated()).annotated());
            assertEquals(
                    Optional.of("allows mate in 1, starting with Qxf7#"),
                    review.moves().get(5).explanation());
        }
    }

    @Test
    void aSecondReviewReplacesTheFirstOnesMarksAndKeepsAPersons() {
        PgnGame game = game("e4 {Mine [%cal Gd2d4]} e5?! Qh5! Nc6");
        PgnGame first;
        try (UciEngine engine =
                engine("cp 0 pv d2d4", "mate 9 pv e7e5", "cp 0 pv g1f3", "cp 120 pv g7g6", "cp -120 pv f1c4")) {
            first = Review.of(game, engine, DEPTH).annotated();
        }
        assertEquals(List.of(List.of(4), List.of(6), List.of(1, 2), List.of()), nags(first));
        assertTrue(first.toPgn().contains("%bestmove"));
        assertEquals(
                "Mine e4 allows mate in 9, starting with e5.",
                first.cursor().next().orElseThrow().commentText());
        assertEquals(
                Optional.of("allows mate in 9, starting with e5"),
                Review.of(first).moves().get(0).explanation());

        try (UciEngine engine =
                engine("cp 0 pv d2d4", "cp 0 pv c7c5", "cp 0 pv g1f3", "cp 300 pv g7g6", "cp -300 pv f1c4")) {
            PgnGame second = Review.of(first, engine, DEPTH).annotated();
            assertEquals(List.of(List.of(), List.of(6), List.of(1, 4), List.of()), nags(second));
            assertFalse(second.toPgn().contains("%bestmove") || second.toPgn().contains("%explained"));
            PgnNode opening = second.mainLine().nodes().get(0);
            assertEquals("Mine", opening.commentText());
            assertEquals(game.mainLine().nodes().get(0).marks(), opening.marks());

            String reworded = "e4 allows mate in 9, says my engine.";
            PgnGame edited = first.cursor()
                    .next()
                    .orElseThrow()
                    .withCommentText(reworded)
                    .game();
            assertEquals(
                    reworded,
                    Review.of(edited, engine, DEPTH)
                            .annotated()
                            .mainLine()
                            .nodes()
                            .get(0)
                            .commentText());
        }
    }

    @Test
    void aPersonsNagOutlivesAReviewThatAgreedWithIt() {
        try (UciEngine engine = engine("cp 0 pv d2d4", "cp 60 pv e7e5", "cp 0 pv d2d4", "cp 0 pv e7e5")) {
            PgnGame agreed = Review.of(game("e4?!"), engine, DEPTH).annotated();
            assertEquals(agreed, Review.of(agreed).annotated());
            assertEquals(
                    List.of(List.of(6)), nags(Review.of(agreed, engine, DEPTH).annotated()));
        }
    }

    private static List<List<Integer>> nags(PgnGame game) {
        return game.mainLine().nodes().stream().map(PgnNode::nags).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7k/8/8/8/8/8/8/1Q2K3 w         | Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1 Kh8 1/2-1/2 | 0.00
            7k/8/8/8/8/8/8/1Q2K3 w         | Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1 Kh8 1-0     | #8
            7k/8/8/8/8/8/8/1Q2K3 w         | Qb2 Kg8 Qb1 Kh8 1/2-1/2                 | #8
            7k/8/8/8/8/8/8/1Q2K3 w - - 98  | Qb2 Kg8 1/2-1/2                         | 0.00
            7k/8/8/8/8/8/8/1Q2K3 w         | Qh7 Kxh7 *                              | 0.00
            4k3/8/8/p1p1p1p1/P1P1P1P1/8/4r3/3BK2B w | Kxe2 1/2-1/2                    | 0.00
            7k/8/8/8/8/8/8/1Q2K3 w - - 148 | Qb2 Kg8 *                               | 0.00
            """)
    void aGameThatIsDrawnByRuleEndsLevel(String fen, String moves, String last) {
        try (UciEngine engine = ScriptedEngine.start(folder, "go=info score mate 8|bestmove 0000")) {
            Review review = Review.of(PgnGame.parse("[FEN \"" + fen + "\"] " + moves), engine, DEPTH);
            assertEquals(
                    last,
                    review.annotated()
                            .cursor()
                            .end()
                            .node()
                            .flatMap(PgnNode::evaluation)
                            .orElseThrow()
                            .toString());
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "sissa.programs", matches = ".+")
    @EnabledIfSystemProperty(named = "sissa.shared", matches = ".+")
    @Tag("slow")
    void whatStockfishSaysOfRealGamesIsTrueOnTheBoard() throws IOException {
        int explained = 0;
        try (UciEngine engine = UciEngine.start(List.of(System.getProperty("sissa.programs") + "/stockfish"));
                PgnReader reader =
                        PgnReader.open(Path.of(System.getProperty("sissa.shared"), "data/pgn/lichess.pgn"))) {
            for (PgnGame game : reader.games().limit(15).toList()) {
                Review review = Review.of(game, engine, DEPTH);
                for (int ply = 0; ply < game.moves().size(); ply++) {
                    Optional<String> text = review.moves().get(ply).explanation();
                    if (text.isPresent()) {
                        ExplainerTest.assertTrueOnTheBoard(
                                game.positions().get(ply), game.moves().get(ply), text.get());
                        explained++;
                    }
                }
                PgnGame saved = PgnGame.parse(review.annotated().toPgn());
                assertEquals(saved, Review.of(saved).annotated());
            }
        }
        assertTrue(explained > 30, explained + " explanations");
    }
}
