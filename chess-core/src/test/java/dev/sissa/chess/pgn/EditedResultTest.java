package dev.sissa.chess.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Position;
import dev.sissa.chess.review.Review;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EditedResultTest {
    private static final PgnGame MATE = PgnGame.parse("1. f3 e5 2. g4 (2. e4) Qh4# 0-1");
    private static final PgnGame ON_TIME = PgnGame.parse("[Termination \"time forfeit\"] 1. f3 e5 2. g4 1-0");

    @Test
    void everyWayToAMateGivesItsResult() {
        PgnCursor aside = PgnGame.parse("1. f3 e5 2. g4 d5 (2... Qh4#) 1-0").cursor();
        for (PgnGame game : List.of(
                ON_TIME.merge(MATE),
                ON_TIME.withMainLine(MATE.mainLine()),
                ON_TIME.cursor().end().play("Qh4").game(),
                ON_TIME.cursor().end().play("Qh4").gameFromHere(),
                PgnGame.of(Position.initial(), MATE.mainLine()),
                PgnGame.parse("1-0").withTag("FEN", MATE.finalPosition().toFen()),
                aside.end().delete().game(),
                aside.end().demote().game(),
                aside.play("f3 e5 g4 Qh4").promote().game(),
                aside.play("f3 e5 g4 Qh4").gameFromHere())) {
            assertEquals("0-1", game.result(), game.toPgn());
            assertEquals(Optional.empty(), game.tag("Termination"));
            assertEquals(game, PgnGame.parse(game.toPgn()));
        }
    }

    @Test
    void aStalemateIsADraw() {
        PgnGame won = PgnGame.parse("[FEN \"k7/8/8/1Q6/8/8/8/K7 w - - 0 1\"] 1-0");
        assertEquals("1. Qb6 1/2-1/2", won.cursor().play("Qb6").game().movetext());
    }

    @Test
    void aResultGoesWithTheMateThatGaveIt() {
        assertEquals("*", MATE.cursor().end().delete().game().result());
        PgnCursor promoted = MATE.cursor().play("f3 e5 e4").promote();
        assertEquals("*", promoted.game().result());
        assertEquals(MATE, promoted.demote().game());
    }

    @Test
    void otherResultsStay() {
        assertEquals(ON_TIME.tags(), ON_TIME.cursor().end().delete().game().tags());
        PgnGame wrong = PgnGame.parse("1. f3 e5 2. g4 Qh4# 1-0");
        assertEquals(wrong, wrong.cursor().end().game());
    }

    @Test
    void annotatingAGameLeavesTheRulingOfAnArbiter() {
        PgnGame game = PgnGame.parse("""
                [Result "0-1"] [Termination "rules infraction"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 0-1""");
        for (PgnGame edited : List.of(
                game.cursor().end().withCommentText("A phone rang").game(),
                game.cursor().play("d4").game(),
                game.cursor().gameFromHere(),
                game.withTag("Variant", "Standard").withoutTag("Variant"),
                game.withTag("Result", "0-1"),
                game.withMainLine(game.mainLine()),
                game.merge(PgnGame.parse("1. e4 c5 *")),
                Review.of(game).annotated())) {
            assertEquals(game.tags(), edited.tags());
        }
    }

    @Test
    void aResultThatTheBoardContradictsIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> MATE.withTag("Result", "1-0"));
        assertEquals(MATE, MATE.withoutTag("Result").withTag("Result", "0-1"));
    }

    @Test
    void aPlyCountFollowsTheMainLine() {
        PgnGame game = PgnGame.parse("[PlyCount \"2\"] 1. e4 (1. d4) e5 *");
        List<PgnGame> edited = List.of(
                game.cursor().end().play("Nf3").game(),
                game.cursor().play("d4").promote().game(),
                game.cursor().delete().game(),
                game.merge(PgnGame.parse("1. e4 e5 2. f4 d5 *")),
                game.cursor().play("c4 c5 g3").game());
        assertEquals(
                List.of("3", "1", "0", "4", "2"),
                edited.stream().map(each -> each.tags().get("PlyCount")).toList());
        assertEquals(Optional.empty(), PgnGame.parse("1. e4 *").merge(game).tag("PlyCount"));
    }
}
