package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.testing.Serialization;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The laws of the tree, on games that random edits have made. */
class EditLawsTest {
    /** They have few legal moves, so that edits meet, and mates are near. Some results contradict the board. */
    private static final List<String> GAMES = List.of(
            "[Termination \"rules infraction\"] [PlyCount \"9\"] 1. f3 e5 2. g4 Qh4# {[%eval #0]} 1-0",
            "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"] [Termination \"time forfeit\"] 1. Ra2 ({Or} 1. Ra8# (1. Ra7)) 0-1",
            "[FEN \"r7/8/8/8/8/6k1/8/7K b - - 0 9\"] [PlyCount \"2\"] 9... Ra2 $1 $1 {b [%clk 0:3:0]} {a} Kg1 1/2-1/2",
            "[Result \"0-0\"] [white \"a\"] [White \"b\"] {[%eval 17,20]} 1. e4 (1. e4 (1. d4) e5) 0-0");

    private static final List<String> SCRAPS = List.of(
            "word",
            " ",
            "\n\n",
            "\r\n",
            "}",
            "{",
            "[%eval #0]",
            "[%clk 0:01:00]",
            "[%cal Ge2e4]",
            "[%",
            "%",
            "[Event \"");

    @Property(seed = "1", tries = 150)
    void equalCursorsGiveEqualAnswersAndEqualEdits(@ForAll long seed) {
        Random random = new Random(seed);
        PgnCursor cursor = edited(random);
        PgnCursor copy =
                PgnGame.parse(cursor.game().toPgn()).cursor().at(cursor.path()).orElseThrow();
        assertEquals(cursor, copy);
        assertEquals(answers(cursor), answers(copy));
        for (int i = 0; i < 20; i++) {
            UnaryOperator<PgnCursor> edit = anyEdit(cursor, random);
            assertEquals(answers(edit.apply(cursor)), answers(edit.apply(copy)));
        }
    }

    @Property(seed = "2", tries = 60)
    void aNodeThatIsTakenOutOfItsGameKeepsItsAnswers(@ForAll long seed) throws Exception {
        for (PgnNode node : edited(new Random(seed)).game().mainLine().nodes()) {
            assertEquals(answers(node), answers(Serialization.copy(node, PgnNode.class)));
        }
    }

    @Property(seed = "3", tries = 300)
    void everyGameIsReadBackEqual(@ForAll long seed) {
        PgnGame game = edited(new Random(seed)).game();
        PgnGame read = PgnGame.parse(game.toPgn());
        assertEquals(game, read);
        assertEquals(List.of(game.hashCode(), game.finalPosition()), List.of(read.hashCode(), read.finalPosition()));
    }

    @Property(seed = "4", tries = 150)
    void onlyOtherMovesInTheMainLineChangeATag(@ForAll long seed) {
        Random random = new Random(seed);
        PgnCursor cursor = edited(random);
        PgnGame game = cursor.game();
        int kept = 0;
        for (int i = 0; i < 20; i++) {
            PgnGame after = anyEdit(cursor, random).apply(cursor).game();
            if (after.moves().equals(game.moves())) {
                assertEquals(game.tags(), after.tags());
                kept++;
            }
        }
        assertTrue(kept > 0);
    }

    @Property(seed = "5", tries = 300)
    void settingWhatAGetterReturnedChangesNothing(@ForAll long seed) {
        PgnCursor cursor = edited(new Random(seed));
        assertEquals(cursor, cursor.withCommentText(cursor.commentText()));
        assertEquals(cursor, cursor.withMarks(cursor.marks()));
        assertEquals(cursor, cursor.withCommentsBefore(cursor.commentsBefore()));
        PgnGame game = cursor.game();
        PgnLine line = game.mainLine();
        assertEquals(game, game.withMainLine(PgnLine.of(line.nodes()).withComments(line.comments())));
        for (Map.Entry<String, String> tag : game.tags().entrySet()) {
            assertEquals(game, game.withTag(tag.getKey(), tag.getValue()));
        }
        for (PgnNode node : line.nodes()) {
            assertEquals(node, node.withComments(node.comments()).withNags(node.nags()));
            assertEquals(node, node.withCommentText(node.commentText()).withMarks(node.marks()));
            assertEquals(node, node.clock().map(node::withClock).orElse(node));
            assertEquals(node, node.elapsed().map(node::withElapsed).orElse(node));
            assertEquals(node, node.evaluation().map(node::withEvaluation).orElse(node));
        }
    }

    @Property(seed = "6", tries = 300)
    void aVariationIsAddedAndTheMainLineStays(@ForAll long seed) {
        Random random = new Random(seed);
        PgnCursor cursor = edited(random);
        PgnCursor before = cursor.previous().orElse(null);
        if (before == null) {
            return;
        }
        List<Move> line = anyLine(before.position(), random);
        PgnCursor after = cursor.plusVariation(line);
        assertEquals(cursor.game().moves(), after.game().moves());
        assertEquals(
                List.of(cursor.game().tags(), cursor.path()),
                List.of(after.game().tags(), after.path()));
        assertEquals(after, after.plusVariation(line));
        List<PgnCursor> reached = List.of(after.start());
        for (Move move : way(before, line)) {
            reached = reached.stream()
                    .flatMap(place -> place.children().stream())
                    .filter(child -> child.node().flatMap(PgnNode::move).equals(Optional.of(move)))
                    .toList();
        }
        assertFalse(reached.isEmpty(), after.game().toPgn());
    }

    private static List<Move> way(PgnCursor cursor, List<Move> further) {
        List<Move> moves = new ArrayList<>(cursor.toGame().moves());
        moves.addAll(further);
        return moves;
    }

    private static List<?> answers(PgnCursor cursor) {
        return List.of(
                cursor,
                cursor.game().finalPosition(),
                cursor.position(),
                cursor.commentsBefore(),
                cursor.commentText(),
                cursor.node().map(EditLawsTest::answers),
                cursor.descendants().map(PgnCursor::path).toList(),
                cursor.gameFromHere());
    }

    private static List<?> answers(PgnNode node) {
        return List.of(node, node.toString(), node.evaluation(), node.clock(), node.marks(), node.variations());
    }

    private static PgnCursor edited(Random random) {
        PgnCursor cursor =
                PgnGame.parse(GAMES.get(random.nextInt(GAMES.size()))).cursor().end();
        for (int left = random.nextInt(30); left > 0; left--) {
            cursor = anyEdit(cursor, random).apply(cursor);
        }
        return cursor;
    }

    private static UnaryOperator<PgnCursor> anyEdit(PgnCursor cursor, Random random) {
        String text = random.ints(random.nextInt(5), 0, SCRAPS.size())
                .mapToObj(SCRAPS::get)
                .collect(Collectors.joining());
        List<Move> line = anyLine(cursor.position(), random);
        List<Integer> path = cursor.path();
        PgnGame other = cursor.start().delete().withCommentText(text).game();
        List<UnaryOperator<PgnNode>> changes = List.of(
                node -> node.withComments(List.of(text, text)),
                node -> node.plusNag(text.length()).withElapsed(Duration.ofMillis(text.length())),
                node -> node.withEvaluation(new Evaluation.Mate(0, Color.values()[text.length() % 2]), 3),
                node -> node.withoutEvaluation().withoutClock());
        UnaryOperator<PgnNode> change = changes.get(random.nextInt(changes.size()));
        List<UnaryOperator<PgnCursor>> edits = List.of(
                PgnCursor::promote,
                PgnCursor::demote,
                PgnCursor::promoteToMainLine,
                at -> path.isEmpty() ? at : at.delete(),
                at -> at.previous().orElse(at),
                at -> at.children().stream().reduce((first, last) -> last).orElse(at),
                at -> line.isEmpty() ? at : at.play(line.get(0)),
                at -> path.isEmpty() ? at : at.plusLine(line),
                at -> at.withCommentText(text),
                at -> at.withMarks(List.of(new Mark(Square.A1, Square.A2, MarkColor.RED))),
                at -> path.isEmpty() ? at : at.withNode(change),
                at -> path.isEmpty() || path.get(path.size() - 1) == 0 ? at : at.withCommentsBefore(List.of(text)),
                at -> at.game()
                        .merge(at.withCommentText(text).promote().game())
                        .merge(other)
                        .cursor()
                        .end());
        return edits.get(random.nextInt(edits.size()));
    }

    /** A mate is played whenever there is one and a coin says so. */
    private static List<Move> anyLine(Position start, Random random) {
        List<Move> line = new ArrayList<>();
        Position position = start;
        for (int left = random.nextInt(4); left > 0 && position.legalMoveCount() > 0; left--) {
            Position before = position;
            List<Move> moves = position.legalMoves();
            Move move = moves.stream()
                    .filter(each -> before.apply(each).isCheckmate() && random.nextBoolean())
                    .findFirst()
                    .orElse(moves.get(random.nextInt(Math.min(2, moves.size()))));
            line.add(move);
            position = position.apply(move);
        }
        return line;
    }
}
