package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PgnLawsTest {
    private static final List<String> SCRAPS = List.of(
            "{",
            "}",
            "(",
            ")",
            "[",
            "]",
            ";",
            "%",
            "\"",
            "\\",
            " ",
            " ",
            " ",
            "\t",
            "[Event \"",
            "\"]",
            "1-0",
            "*",
            "1.",
            "e4 ",
            "e5 ",
            "Nf3",
            "--",
            "$1",
            "!",
            "é",
            "😀",
            "\u00A0",
            "\uFEFF",
            "\u2028",
            "\u0085",
            "x".repeat(40));

    @Property(seed = "1", tries = 500)
    void whatIsWrittenIsReadBackEqual(@ForAll long seed) {
        Random random = new Random(seed);
        Position start = Positions.random(random);
        PgnGame game = PgnGame.of(start, line(start, 3, random))
                .withTag("Event", text(random))
                .withTag("Other", text(random));
        List<PgnGame> read = Reading.reader(game.toPgn().repeat(2)).games().toList();
        assertEquals(List.of(game, game), read);
        assertEquals(game.toPgn(), read.get(0).toPgn());
        assertEquals(game.finalPosition(), read.get(0).finalPosition());
        assertEquals(List.of(), read.get(0).warnings());
    }

    @Property(seed = "2", tries = 3000)
    void anyTextGivesErrorsOrGamesThatRoundTripAndCostsNoLaterGame(@ForAll long seed) {
        Random random = new Random(seed);
        String text = text(random) + "\n" + text(random) + "\n[Event \"last\"] d4 *";
        List<PgnGame> games = Reading.reader(text).games(error -> {}).toList();
        games.forEach(game -> assertEquals(game, PgnGame.parse(game.toPgn()), text));
        assertNotEquals(List.of(), games, text);
        assertEquals(List.of(Move.parse("d2d4")), games.get(games.size() - 1).moves(), text);
    }

    @Property(seed = "4", tries = 200)
    void mergingAGameWithItselfChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        // With so few legal moves, many variations begin with the move that they replace.
        Position start = Position.fromFen("7k/7p/8/8/8/8/P7/K7 w");
        PgnGame game = PgnGame.of(start, line(start, 4, random));
        PgnGame other = PgnGame.of(start, line(start, 4, random));
        assertEquals(game, game.merge(game));
        PgnGame both = game.merge(other);
        assertEquals(both, PgnGame.parse(both.toPgn()));
        assertEquals(both, both.merge(other).merge(game));
    }

    static PgnLine line(Position start, int depth, Random random) {
        List<PgnNode> nodes = new ArrayList<>();
        Position position = start;
        for (int left = 1 + random.nextInt(12);
                left > 0 && !position.legalMoves().isEmpty();
                left--) {
            List<Move> moves = position.legalMoves();
            PgnNode node = random.nextInt(10) == 0 && position.passTurn().isPresent()
                    ? PgnNode.nullMove()
                    : PgnNode.of(moves.get(random.nextInt(moves.size())));
            while (random.nextInt(4) == 0) {
                node = random.nextBoolean()
                        ? node.plusNag(random.nextInt(256))
                        : node.withComments(plus(node.comments(), text(random) + "\n"));
            }
            while (depth > 0 && random.nextInt(8) == 0) {
                node = node.withVariations(plus(node.variations(), line(position, depth - 1, random)));
            }
            nodes.add(node);
            position = node.applyTo(position);
        }
        return PgnLine.of(nodes).withComments(random.nextBoolean() ? List.of() : List.of(text(random)));
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    private static String text(Random random) {
        return random.ints(random.nextInt(14), 0, SCRAPS.size())
                .mapToObj(SCRAPS::get)
                .collect(Collectors.joining());
    }
}
