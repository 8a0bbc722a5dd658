package dev.sissa.chess.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.tactics.Material;
import dev.sissa.chess.tactics.Tactics;
import dev.sissa.chess.testing.PlayerText;
import dev.sissa.chess.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainerTest {
    private static final Evaluation LEVEL = new Evaluation.Centipawns(0);
    private static final Pattern PIECE = Pattern.compile("the (\\w+) on ([a-h][1-8])");

    private static Opinion opinion(Position position, String line) {
        String[] parts = (line == null ? "" : line).split(":", -1);
        List<Move> moves = San.parseLine(position, parts[parts.length - 1]);
        return new Opinion(parts.length == 1 ? LEVEL : new Evaluation.Mate(Integer.parseInt(parts[0])), moves, moves);
    }

    /** A line that begins with a number and a colon is a mate in so many moves. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3r2k1/8/8/8/8/8/5PPP/R5K1 w       | Ra7  | h3      | -1:Rd1        | allows mate in 1, starting with Rd1#
            6k1/5ppp/8/8/8/8/8/R5K1 w         | Ra2  | 1:Ra8   | h6            | misses mate in 1, starting with Ra8#
            6k1/8/4p3/8/8/2N5/8/6K1 w         | Nd5  | Kf2     | exd5          | leaves the knight on d5 hanging
            6k1/8/4p3/3b4/8/2N5/8/6K1 w       | Nxd5 | Kf2     | exd5 Kf2      |
            6k1/8/8/8/3p4/8/4P3/K7 w          | e4   | Kb2     | dxe3          | leaves the pawn on e4 hanging
            6k1/8/8/8/8/8/p6K/5R2 w           | Rf4  | Ra1     | a1=Q          | allows a1=Q, which promotes a pawn
            r4k2/8/8/3N4/8/8/8/7K b           | Ke8  | Kf7     | Nc7           | allows Nc7+, which forks the king and the rook on a8
            6k1/8/8/3n4/8/8/6B1/6K1 w         | Kh1  | Bxd5    | Nf4           | misses Bxd5+, which wins the knight on d5
            6k1/8/8/3n4/4P3/8/8/3R2K1 w       | Rxd5 | exd5    | Kf7           |
            6k1/8/4p3/3r4/8/8/6B1/6K1 w       | Kh1  | Bxd5    | Rd2           | misses Bxd5, which wins material
            r3k3/8/8/3N4/8/8/8/7K w           | Kh2  | Nc7     | Kd7           | misses Nc7+, which forks the king and the rook on a8
            6k1/8/1p6/B1p5/8/8/8/6K1 w        | Kh1  | Bxb6    | Kf7 Kg1 bxa5  | misses Bxb6, which wins the pawn on b6
            6k1/p7/1p6/B7/8/8/8/6K1 w         | Kh1  | Bc3     | Kf7 Kg1 bxa5 Kf2 | loses a bishop after Kf7 Kg1 bxa5
            6k1/p7/1p6/R7/1P6/8/8/6K1 w       | Kh1  | Ra1     | Kf7 Kg1 bxa5 bxa5 | loses a rook for a pawn after Kf7 Kg1 bxa5 bxa5
            6k1/p7/1p6/P7/1P6/8/8/6K1 w       | Kh1  | Kf2     | Kf7 Kg1 bxa5  |
            kingOfTheHill:6k1/8/4p3/8/8/2N5/8/6K1 w | Nd5 | Kf2 | exd5         |
            threeCheck:6k1/5ppp/8/8/8/8/8/R5K1 w | Ra2 | 1:Ra8 | h6            | misses mate in 1, starting with Ra8#
            """)
    void saysTheFirstThingThatIsTrue(String fen, String san, String better, String reply, String expected) {
        Position position = Position.valueOf(fen);
        Move move = San.parse(position, san);
        assertEquals(
                Optional.ofNullable(expected),
                Explainer.explain(position, move, opinion(position, better), opinion(position.apply(move), reply))
                        .map(Explanation::text));
    }

    @Test
    void everyExplanationIsTrueOnTheBoard() {
        Random random = new Random(5);
        Set<String> verbs = new TreeSet<>();
        for (int trial = 0; trial < 1500; trial++) {
            Position before = Positions.random(random);
            List<Move> line = randomLine(before, random);
            if (line.size() > 1) {
                Move move = line.get(0);
                Opinion was = new Opinion(LEVEL, randomLine(before, random), List.of());
                Opinion now = new Opinion(LEVEL, line.subList(1, line.size()), List.of());
                Explainer.explain(before, move, was, now).ifPresent(explanation -> {
                    assertTrueOnTheBoard(before, move, explanation.text());
                    verbs.add(explanation.text().split(" ", -1)[0]);
                });
            }
        }
        assertEquals(Set.of("allows", "leaves", "loses", "misses"), verbs);
    }

    private static List<Move> randomLine(Position start, Random random) {
        List<Move> line = new ArrayList<>();
        for (Position position = start;
                line.size() < 10 && !position.legalMoves().isEmpty(); ) {
            List<Move> moves =
                    random.nextInt(4) == 0 && !position.legalCaptures().isEmpty()
                            ? position.legalCaptures()
                            : position.legalMoves();
            line.add(moves.get(random.nextInt(moves.size())));
            position = position.apply(line.get(line.size() - 1));
        }
        return line;
    }

    /** Reads an explanation as a player would, and looks for what it says. The length of a mate is the engine's word. */
    static void assertTrueOnTheBoard(Position before, Move move, String text) {
        PlayerText.assertFit(text);
        String context = before + " " + move + ": " + text;
        Position after = before.apply(move);
        Color player = before.sideToMove();
        Position scene = text.startsWith("misses") ? before : after;
        if (text.startsWith("loses")) {
            Position end = San.play(after, text.substring(text.indexOf(" after ") + " after ".length()));
            assertTrue(Material.of(end).balance(player) < Material.of(before).balance(player), context);
        } else if (text.startsWith("leaves")) {
            Matcher piece = PIECE.matcher(text);
            assertTrue(piece.find() && Tactics.hanging(after, player).contains(Square.parse(piece.group(2))), context);
        } else if (text.contains("mate in")) {
            String[] parts = text.split(", starting with ", -1);
            assertTrue(
                    parts.length == 1
                            || parts[0].endsWith(" 1")
                                    == San.play(scene, parts[1]).isCheckmate(),
                    context);
        } else {
            String[] parts = text.substring(text.indexOf(' ') + 1).split(", which ", -1);
            Move named = San.parse(scene, parts[0]);
            boolean wins = parts[1].matches("(wins|promotes) .*");
            assertTrue(
                    wins
                            ? Tactics.exchange(scene, named) > 0
                            : Tactics.motifs(scene, named).stream()
                                    .anyMatch(motif -> motif.effect().equals(parts[1])),
                    context);
            scene = wins ? scene : scene.apply(named);
        }
        for (Matcher piece = PIECE.matcher(text); piece.find(); ) {
            assertEquals(
                    piece.group(1).toUpperCase(Locale.ROOT),
                    scene.pieceAt(Square.parse(piece.group(2)))
                            .orElseThrow()
                            .type()
                            .name(),
                    context);
        }
    }
}
