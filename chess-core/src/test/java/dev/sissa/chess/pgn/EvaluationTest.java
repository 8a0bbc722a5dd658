package dev.sissa.chess.pgn;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.Evaluation.Centipawns;
import dev.sissa.chess.pgn.Evaluation.Mate;
import dev.sissa.chess.testing.Serialization;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class EvaluationTest {
    private static final List<Evaluation> SORTED = List.of(
            new Mate(0, BLACK),
            new Mate(-1),
            new Mate(-9),
            new Centipawns(Integer.MIN_VALUE),
            new Centipawns(0),
            new Centipawns(35),
            new Mate(Integer.MAX_VALUE),
            new Mate(1),
            new Mate(0, WHITE));

    @Test
    void sortsFromBlacksMateToWhites() {
        assertEquals(SORTED, List.copyOf(new TreeSet<>(SORTED)));
    }

    @Test
    void countsCentipawnsForEitherPlayer() {
        assertEquals(
                List.of(-100_000, -99_999, -99_991, -50_000, 0, 35, 50_001, 99_999, 100_000),
                SORTED.stream().map(each -> each.centipawnsFor(WHITE)).toList());
        SORTED.forEach(each -> assertEquals(-each.centipawnsFor(WHITE), each.centipawnsFor(BLACK)));
    }

    @Test
    void printsAsPeopleWriteIt() {
        assertEquals("[#-0, #-1, #-9, -21474836.48, 0.00, +0.35, #2147483647, #1, #0]", SORTED.toString());
    }

    @Test
    void givesWinPercentages() {
        assertEquals(50, new Centipawns(0).winPercent(BLACK));
        assertEquals(59.1026, new Centipawns(100).winPercent(WHITE), 1e-4);
        assertEquals(40.8974, new Centipawns(100).winPercent(BLACK), 1e-4);
        for (Evaluation won : List.of(new Centipawns(-1000), new Centipawns(-4000), new Mate(-7), new Mate(0, BLACK))) {
            assertEquals(97.5447, won.winPercent(BLACK), 1e-4);
        }
    }

    @Test
    void aMateHasOneWinner() {
        assertThrows(IllegalArgumentException.class, () -> new Mate(0));
        assertThrows(IllegalArgumentException.class, () -> new Mate(3, BLACK));
        assertThrows(IllegalArgumentException.class, () -> new Mate(-3, WHITE));
    }

    @Test
    void aMateWithoutASignIsByTheMoveThatItFollows() throws Exception {
        PgnGame game = PgnGame.parse("1. f3 e5 2. g4 Qh4# {[%eval #0]} (2... Qh4# {[%eval #0]}) 0-1");
        PgnNode last = game.mainLine().nodes().get(3);
        for (PgnNode node : List.of(
                last,
                Serialization.copy(last, PgnNode.class),
                PgnGame.of(
                                game.startPosition(),
                                PgnLine.of(game.mainLine().nodes().stream()
                                        .map(node -> node.withComments(List.of("[%eval #0]")))
                                        .toList()))
                        .mainLine()
                        .nodes()
                        .get(3),
                last.plusNag(1).withCommentText("Mate"),
                last.variations().get(0).nodes().get(0),
                game.cursor().end().node().orElseThrow())) {
            assertEquals(Optional.of(new Mate(0, BLACK)), node.evaluation());
        }
        PgnGame fromBlacksMove = PgnGame.parse("[FEN \"k7/8/1K6/8/8/8/8/7R b\"] Kb8 Rh8# {[%eval #0]} 1-0");
        assertEquals(
                Optional.of(new Mate(0, WHITE)),
                fromBlacksMove.mainLine().nodes().get(1).evaluation());
    }

    @Test
    void everyEvaluationSurvivesPgnAfterAMoveOfEitherPlayer() {
        for (Evaluation evaluation : SORTED) {
            for (Color mover : Color.values()) {
                PgnGame game = PgnGame.parse(mover == WHITE ? "1. e4 *" : "1. e4 e5 *")
                        .cursor()
                        .end()
                        .withNode(node -> node.withEvaluation(evaluation))
                        .game();
                assertEquals(
                        Optional.of(evaluation),
                        PgnGame.parse(game.toPgn()).cursor().end().node().flatMap(PgnNode::evaluation));
            }
        }
    }

    @Test
    void aCommandIsReplacedOrRemovedAndTheRestStays() {
        PgnNode node = Reading.firstNode("1. e4 {[%eval 0.1,9] [%clk 0:01:00] [%emt 0:00:02] Good} {[%eval 0.2]} *");
        assertEquals(
                List.of("[%eval -0.30,22] [%clk 0:01:00] [%emt 0:00:05] Good"),
                node.withEvaluation(new Centipawns(-30), 22)
                        .withElapsed(Duration.ofSeconds(5))
                        .comments());
        assertEquals(
                List.of("Good"),
                node.withoutEvaluation().withoutClock().withoutElapsed().comments());
        assertThrows(IllegalArgumentException.class, () -> node.withEvaluation(new Centipawns(0), -1));
    }
}
