package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game makes from its text only when it is asked must agree with what a game that was built holds. */
class OnDemandTest {
    private static final List<String> SCRAPS = List.of(
            "[%clk 0:03:07]",
            "[%clk 1:75:99]", "[%clk ", "[%clk", "0:00:01", "0:0x:01", ".5", "]", " ", "\n", "\"", "[%eval 1]", "é");

    @Property(seed = "1", tries = 2000)
    void aClockInTheTextIsTheClockOfTheComment(@ForAll long seed) {
        Random random = new Random(seed);
        String comment = random.ints(random.nextInt(6), 0, SCRAPS.size())
                .mapToObj(SCRAPS::get)
                .collect(Collectors.joining());
        PgnNode read = Reading.firstNode("1. e4 {" + comment + "} {0:00:09]} *");
        PgnNode alone = Reading.firstNode("1. e4 {" + comment + "} *");
        PgnNode built = PgnNode.of(Move.parse("e2e4")).withComments(List.of(comment));

        assertEquals(built.clock(), alone.clock(), comment);
        assertEquals(built.clock(), read.clock(), comment);
        assertEquals(built, alone);
        assertEquals(built.hashCode(), alone.hashCode());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100})
    void aTagIsTheSameBeforeAndAfterAllAreListed(int otherTags) {
        String others =
                IntStream.range(0, otherTags).mapToObj(n -> "[T" + n + " \"\"]").collect(Collectors.joining());
        Map<String, String> tags = PgnGame.parse(
                        "[Site \"\"] [A \"1\"] [White \"a\\\\b\"] [A \"2\"] " + others + " 1. e4 1-0")
                .tags();
        for (int round = 0; round < 2; round++) {
            assertEquals(
                    List.of("2", "a\\b", "1-0", "????.??.??"),
                    Stream.of("A", "White", "Result", "Date").map(tags::get).toList());
            assertNull(tags.get("FEN"));
            assertEquals(8 + otherTags, tags.size());
        }
        assertThrows(UnsupportedOperationException.class, tags::clear);
    }

    @Test
    void warningsAboutCommandsKeepTheirPlaceThroughEdits() {
        PgnGame game = PgnGame.parse("[Site \"\"] [A \"1\"] [A \"2\"] 1. f3 {[%clk x]} 1. e5 {[%eval y]} g4 Qh4# 1-0");
        for (PgnGame each :
                List.of(game, game.withTag("B", "3"), game.cursor().play("d4").game())) {
            assertEquals(
                    List.of("A", "[%clk x]", "e5", "[%eval y]", "1-0"),
                    each.warnings().stream().map(PgnWarning::token).toList());
        }
    }

    @Property(seed = "2", tries = 200)
    void theMainLineIsTheSameWithAndWithoutTheTree(@ForAll long seed) {
        Random random = new Random(seed);
        Position start = Positions.random(random);
        PgnGame built = PgnGame.of(start, PgnLawsTest.line(start, 2, random));
        assertEquals(
                built.cursor().end().positions(), PgnGame.parse(built.toPgn()).positions());
        assertEquals(built.cursor().end().positions(), built.positions());
    }
}
