package dev.sissa.chess.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnGame;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    /** Reads a game in which {@code <0.3>} stands for an evaluation. */
    static PgnGame game(String text) {
        return PgnGame.parse(
                text.replace("<", "{[%eval ").replace(">", "]}") + (text.endsWith("Qh4#") ? " 0-1" : " *"));
    }

    private static Review review(String text) {
        return Review.of(game(text));
    }

    @ParameterizedTest
    @CsvSource({
        "0, -0.54,",
        "0, -0.55, INACCURACY",
        "0, -1.10, INACCURACY",
        "0, -1.11, MISTAKE",
        "0, -1.68, MISTAKE",
        "0, -1.69, BLUNDER",
        "0, 5,",
        "10, 7.1,",
        "30, 7.1, INACCURACY",
        "5, #-3, BLUNDER",
        "-7, #-3, BLUNDER",
        "-7.01, #-3, MISTAKE",
        "-9.99, #-3, MISTAKE",
        "-10, #-3, INACCURACY",
        "#3, 7, BLUNDER",
        "#3, 7.01, MISTAKE",
        "#3, 9.99, MISTAKE",
        "#3, 10, INACCURACY",
        "#3, -20, BLUNDER",
        "#3, #-3, BLUNDER",
        "#1, #9,",
        "#-9, #-1,",
        "#-3, -2,",
        "#-3, #3,",
        "1, #5,",
    })
    void judgesBothPlayersAlike(String before, String after, Judgement expected) {
        Review white = review("e4 e5 <" + before + "> Nf3 <" + after + ">");
        Review black = review("e4 <" + negated(before) + "> e5 <" + negated(after) + ">");
        assertEquals(Optional.ofNullable(expected), white.moves().get(2).judgement());
        assertEquals(Optional.ofNullable(expected), black.moves().get(1).judgement());
    }

    private static String negated(String score) {
        return score.contains("-") ? score.replace("-", "") : score.replaceFirst("^#?", "$0-");
    }

    /** The figures were worked out from the published formulas by a separate program. */
    @Test
    void aPlayersFiguresFollowTheFormulas() {
        StringBuilder text = new StringBuilder();
        List<String> moves = List.of("Nf3", "Nf6", "Ng1", "Ng8");
        for (int ply = 0; ply < 47; ply++) {
            text.append(moves.get(ply % 4) + " <" + (ply * ply * 37 % 401 - 200) * (ply > 40 ? 9 : 1) / 100.0 + "> ");
        }
        Review review = review(text.toString());
        assertEquals(47.0679227192, review.accuracy(Color.WHITE).orElseThrow(), 1e-9);
        assertEquals(76.7399607225, review.accuracy(Color.BLACK).orElseThrow(), 1e-9);
        assertEquals(140.4166666667, review.averageCentipawnLoss(Color.WHITE).orElseThrow(), 1e-9);
        assertEquals(82.4347826087, review.averageCentipawnLoss(Color.BLACK).orElseThrow(), 1e-9);
    }

    @Test
    void aFinalMateNeedsNoEvaluationAndGetsNone() {
        PgnGame game = game("f3 <0.15> e5 <0.15> g4 <#-1> Qh4#");
        Review review = Review.of(game);
        assertEquals(
                Optional.of(new Evaluation.Mate(0, Color.BLACK)),
                review.moves().get(3).evaluation());
        assertEquals(OptionalDouble.of(100), review.accuracy(Color.BLACK));
        assertEquals(OptionalDouble.of(0), review.averageCentipawnLoss(Color.BLACK));
        assertEquals(OptionalDouble.of(1015 / 2.0), review.averageCentipawnLoss(Color.WHITE));
        assertEquals(
                game("f3 <0.15> e5 <0.15> g4?? {[%eval #-1] g4 allows mate in 1. [%explained 38caf5db]} Qh4#"),
                review.annotated());
    }

    @Test
    void aMoveThatWinsOnTheBoardIsLeftOutOfTheAverages() {
        Review review = review("f3 <-0.6> a6 <0.0> g4 <-1.0> e5 <-1.0> a3 <#-1> Qh4#");
        assertEquals(OptionalDouble.of(30), review.averageCentipawnLoss(Color.BLACK));
        assertEquals(85.3, review.accuracy(Color.BLACK).orElseThrow(), 0.05);
        assertEquals(OptionalDouble.of(100), review.moves().get(5).accuracy());
    }

    @Test
    void aGameWithoutEvaluationsHasNoFigures() {
        for (String text : List.of("", "e4 e5", "f3 e5 g4 Qh4#", "[FEN \"7k/8/8/8/8/8/8/1Q2K3 w\"] Qg6")) {
            Review review = review(text);
            assertEquals(OptionalDouble.empty(), review.accuracy(Color.BLACK));
            assertEquals(OptionalDouble.empty(), review.averageCentipawnLoss(Color.BLACK));
            assertEquals(game(text), review.annotated());
        }
    }

    @Test
    void aMissingEvaluationLeavesTwoMovesUnjudged() {
        Review review = review("e4 <0.15> e5 Nf3 <-5> Nc6 <5>");
        assertEquals(
                "[e4 +0.15, e5, Nf3 -5.00, Nc6 +5.00 BLUNDER]", review.moves().toString());
        assertEquals(
                List.of(true, false, false, true),
                review.moves().stream().map(move -> move.accuracy().isPresent()).toList());
        assertEquals(OptionalDouble.of(100), review.accuracy(Color.WHITE));
        assertEquals(OptionalDouble.of(1000), review.averageCentipawnLoss(Color.BLACK));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    f3 <-0.40>                                                         | [f3 -0.40 INACCURACY]
                    f3 <-0.39>                                                         | [f3 -0.39]
                    [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 9"] Kd8 <9> Ra2 <0>             | [Kd8 +9.00, Ra2 0.00 BLUNDER]
                    [FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 9"] <0> Kd8 <9>                 | [Kd8 +9.00 BLUNDER]
                    e4 <0.2> -- <5> d4 <0>                                             | [e4 +0.20, -- +5.00, d4 0.00 BLUNDER]
                    [Variant "Antichess"] e4 <-3>                                      | [e4 -3.00 BLUNDER]
                    [Variant "Antichess"] [FEN "8/8/8/8/8/1p6/P7/8 w"] <#-1> axb3      | [axb3# #-0]
                    [Variant "Racing Kings"] [FEN "7K/k7/8/8/8/8/8/8 b"] <0> Ka6       | [Ka6# #0 BLUNDER]
                    [Variant "King of the Hill"] [FEN "k7/8/8/8/8/4K3/8/8 w"] <#1> Ke4 | [Ke4# #0]
                    """)
    void startsAndEndsOfEveryKind(String text, String moves) {
        assertEquals(moves, review(text).moves().toString());
    }

    @Test
    void annotatingKeepsAllThatWasThereAndAddsNothingTwice() {
        String text = "{Start} e4 <0.2> e5! %s <3> {Bold} (c5 <0.3> (e6 <9>) Nf3) Nf3 $4 $14 <0> Nc6";
        PgnGame once = review(text.formatted("")).annotated();
        assertEquals(game(text.formatted("$4")), once);
        assertEquals(once, Review.of(once).annotated());
    }

    @Test
    void aMoveLeadsToItsPlaceInTheGame() {
        Review review = review("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 <1> d4");
        assertEquals(
                Optional.of("3."), review.cursorAfter(review.moves().get(4)).moveNumberText());
        assertEquals(review.moves().get(5).evaluation(), review.moves().get(6).evaluationBefore());
        assertThrows(
                IllegalArgumentException.class,
                () -> review.cursorAfter(review("e4").moves().get(0)));
    }

    @Test
    void aNagThatOnlyTheWrongScoreOfADrawExplainsIsRemoved() {
        String text =
                "[FEN \"7k/8/8/8/8/8/8/1Q2K3 w\"] Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1 {[%eval 0]} Kh8?? {[%eval #8]} 1/2-1/2";
        assertEquals(
                List.of(),
                Review.of(PgnGame.parse(text))
                        .annotated()
                        .mainLine()
                        .nodes()
                        .get(7)
                        .nags());
    }
}
