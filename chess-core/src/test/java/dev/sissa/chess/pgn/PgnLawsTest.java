package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.internal.MoveCode;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Example;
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

    @Property(seed = "3", tries = 150)
    void theShortcutPlaysOnlyWhatSanWould(@ForAll(supplier = Positions.class) Position position) {
        for (String text : plainTexts()) {
            Replay replay = new Replay(position);
            if (replay.tryPlain(PlainMove.of(Packed.of(text))) != PlainMove.NONE) {
                try {
                    assertEquals(position.apply(San.parse(position, text)), replay.position(), text);
                } catch (ChessException refused) {
                    throw new AssertionError(text + " was played", refused);
                }
                assertEquals(position, replay.beforeLastMove().position());
            }
        }
    }

    @Example
    void theShortcutKnowsEveryPlainText() {
        plainTexts().forEach(text -> assertNotEquals(PlainMove.NONE, PlainMove.of(Packed.of(text + "+")), text));
        for (String text : List.of("bb5", "xe4", "Pe4", "Sf3", "N1e2", "e9", "i4", "Nf3++", "e8=Q", "")) {
            assertEquals(PlainMove.NONE, PlainMove.of(Packed.of(text)), text);
        }
    }

    @Property(seed = "4", tries = 20)
    void theShortcutPlaysEveryFirstMove(@ForAll long seed) {
        Position start = Position.chess960(Math.floorMod(seed, 960));
        for (Move move : start.legalMoves()) {
            int plain = PlainMove.of(Packed.of(San.format(start, move)));
            assertEquals(MoveCode.of(move.from().index(), move.to().index()), new Replay(start).tryPlain(plain));
        }
    }

    private static List<String> plainTexts() {
        List<String> texts = new ArrayList<>(List.of("O-O", "O-O-O"));
        for (Square to : Square.values()) {
            for (String file : List.of("", "a", "b", "c", "d", "e", "f", "g", "h")) {
                texts.add(file + (file.isEmpty() ? "" : "x") + to);
                for (String piece : List.of("K", "Q", "R", "B", "N")) {
                    texts.addAll(List.of(piece + file + to, piece + file + "x" + to));
                }
            }
        }
        return texts;
    }

    private static PgnLine line(Position start, int depth, Random random) {
        List<PgnNode> nodes = new ArrayList<>();
        Position position = start;
        for (int left = 1 + random.nextInt(12);
                left > 0 && !position.legalMoves().isEmpty();
                left--) {
            List<Move> moves = position.legalMoves();
            PgnNode node = random.nextInt(10) == 0 && !position.isCheck()
                    ? PgnNode.nullMove()
                    : PgnNode.of(moves.get(random.nextInt(moves.size())));
            while (random.nextInt(4) == 0) {
                node = random.nextBoolean() ? node.plusNag(random.nextInt(256)) : node.plusComment(text(random) + "\n");
            }
            while (depth > 0 && random.nextInt(8) == 0) {
                node = node.plusVariation(line(position, depth - 1, random));
            }
            nodes.add(node);
            position = node.applyTo(position);
        }
        return PgnLine.of(nodes).withComments(random.nextBoolean() ? List.of() : List.of(text(random)));
    }

    private static String text(Random random) {
        return random.ints(random.nextInt(14), 0, SCRAPS.size())
                .mapToObj(SCRAPS::get)
                .collect(Collectors.joining());
    }
}
