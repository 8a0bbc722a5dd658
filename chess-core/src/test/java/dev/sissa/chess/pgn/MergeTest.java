package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Position;
import dev.sissa.chess.notation.San;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
    @Test
    void mergingLosesNoComment() {
        PgnGame ours = PgnGame.parse("[White \"A\"] {One} 1. e4 $1 {Same} e5 ({Why not} 1... c5) 1-0");
        PgnGame theirs = PgnGame.parse("{Two} 1. e4 $1 $14 {Same} {More} c5 {Sharp} (1... e5 2. Nf3) (1... e6) 0-1");
        PgnGame merged = ours.merge(theirs);
        assertEquals(
                "{One} {Two} 1. e4 $1 $14 {Same} {More} 1... e5 ({Why not} 1... c5 {Sharp}) (1... e6) 2. Nf3 1-0",
                merged.movetext());
        assertEquals(ours.tags(), merged.tags());
        assertEquals(San.play(Position.initial(), "e4 e5 Nf3"), merged.finalPosition());
        assertEquals(merged, merged.merge(theirs));
        assertThrows(
                IllegalArgumentException.class,
                () -> ours.merge(ours.cursor().end().gameFromHere()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e4 e5 (e5 f4) Nf3         | e4 e5 (e5 f4) Nf3               | e4 e5 (e5 f4) Nf3
            e4 e5 (e5 f4) Nf3         | e4 e5 f4 d5                     | e4 e5 (e5 f4 d5) Nf3
            e4 e5 (e5 f4)             | e4 e5 f4 ({Or} d4)              | e4 e5 (e5 f4 ({Or} d4))
            e4 (d4 (c4)) e5           | c4 c5 (e5)                      | e4 (d4 (c4 c5 (e5))) e5
            e4 c5                     | e4 e5 ({Sharper is} c5)         | e4 {Sharper is} c5 (e5)
            e4 $1                     | e4 $14 $1 $14                   | e4 $1 $14
            e4 {[%clk 0:01:00]}       | e4 {[%eval 0.1] [%clk 0:02:00] Good} | e4 {[%clk 0:01:00] [%eval 0.1] Good}
            e4 {[%eval 0.1] not good} | e4 {[%eval 0.2] good}           | e4 {[%eval 0.1] not good} {good}
            e4 {[%cal Ge2e4]}         | e4 {[%csl Rd4] [%cal Gd2d4,Ge2e4]} | e4 {[%cal Ge2e4,Gd2d4] [%csl Rd4]}
            """)
    void addsOnlyWhatIsNew(String ours, String theirs, String expected) {
        PgnGame merged = PgnGame.parse(ours).merge(PgnGame.parse(theirs));
        assertEquals(PgnGame.parse(expected), merged);
        assertEquals(merged, merged.merge(PgnGame.parse(theirs)));
    }

    @Test
    void theTreeDoesNotGrowWithTheNumberOfGames() {
        String game = "1. e4 $1 {[%clk 0:00:N] [%eval 0.N] Best} 1... e5 {[%emt 0:00:N] [%timestamp N]} *";
        PgnGame first = PgnGame.parse(game.replace("N", "0"));
        PgnGame merged = first;
        for (int n = 1; n < 500; n++) {
            merged = merged.merge(PgnGame.parse(game.replace("N", String.valueOf(n))));
        }
        assertEquals(first, merged);
    }

    @Test
    void everyTextIsKeptOnceAndAnEarlierTreeStaysAsItWas() {
        PgnGame merged = PgnGame.parse("1. e4 {0} *");
        List<PgnGame> steps = new ArrayList<>();
        for (int n = 0; n < 200; n++) {
            merged = merged.merge(PgnGame.parse("1. e4 {" + n + "} {" + n / 2 + "} *"));
            steps.add(merged);
        }
        for (int n = 0; n < steps.size(); n++) {
            PgnGame branched = steps.get(n).merge(PgnGame.parse("1. e4 {[%clk 0:01:00] 199} *"));
            List<String> expected = Stream.concat(
                            IntStream.rangeClosed(1, n).mapToObj(String::valueOf), Stream.of("199"))
                    .distinct()
                    .toList();
            List<String> comments = branched.mainLine().nodes().get(0).comments();
            assertEquals("[%clk 0:01:00] 0", comments.get(0));
            assertEquals(expected, comments.subList(1, comments.size()));
        }
    }

    /** In quadratic time this would take a minute. */
    @Test
    void aCommentMayHoldVeryManyCommands() {
        String distinct =
                IntStream.range(0, 20_000).mapToObj(n -> "[%c" + n + " x]").collect(Collectors.joining());
        PgnGame theirs = PgnGame.parse("1. e4 {" + "[%cal Ge2e4]".repeat(40_000) + distinct + "} *");
        PgnNode merged =
                PgnGame.parse("1. e4 {Good} *").merge(theirs).mainLine().nodes().get(0);
        assertEquals(1, merged.marks().size());
        assertEquals(
                20_001, merged.comments().get(0).chars().filter(c -> c == '%').count());
    }

    /** In quadratic time this would take many minutes. */
    @Test
    @Tag("slow")
    void manyGamesMayEachBringTheirOwnText() {
        PgnGame merged = IntStream.range(0, 150_000)
                .mapToObj(n -> PgnGame.parse("1. e4 {[%clk 0:01:00] Game " + n + "} *"))
                .reduce(PgnGame::merge)
                .orElseThrow();
        assertEquals(150_000, merged.mainLine().nodes().get(0).comments().size());
    }
}
