package dev.sissa.chess.live;

import static dev.sissa.chess.Color.BLACK;
import static dev.sissa.chess.Color.WHITE;
import static dev.sissa.chess.game.DrawReason.DEAD_POSITION;
import static dev.sissa.chess.game.DrawReason.FIFTY_MOVES;
import static dev.sissa.chess.game.DrawReason.INSUFFICIENT_MATERIAL;
import static dev.sissa.chess.game.DrawReason.PERPETUAL_CHECK;
import static dev.sissa.chess.game.DrawReason.STALEMATE;
import static dev.sissa.chess.game.DrawReason.THREEFOLD_REPETITION;
import static dev.sissa.chess.live.Timeline.NOON;
import static dev.sissa.chess.live.Timeline.play;
import static dev.sissa.chess.live.Timeline.second;
import static dev.sissa.chess.live.Timeline.start;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.testing.PlayerText;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A refusal's explanation is for the player, and its message for the programmer. */
class RefusalTest {
    private static final Instant NOW = second(10);
    private static final LiveGame OPEN = play(start("60"), "e4 e5");
    private static final String QUEEN_CHECKS = "6k1/6p1/8/7Q/8/8/rr6/6K1 w";
    private static final Rulebook CLAIMABLE = Rulebook.fide().withAutomaticDrawsClaimable(true);

    private static Game under(Rulebook rulebook, String fen) {
        return Game.startingFrom(Position.fromFen(fen), rulebook);
    }

    private static List<Executable> actionsRefusedFor(RefusalReason reason) {
        return switch (reason) {
            case GAME_OVER ->
                List.of(
                        () -> OPEN.abort(NOW).resign(WHITE, NOW),
                        () -> OPEN.forfeitBoth(NOW).apply(WHITE, "Nf3", NOW),
                        () -> Game.start().play("Nf3 Nf6 Ng1 Ng8 ".repeat(5)));
            case NOT_CLAIMABLE -> List.of(() -> OPEN.claimDraw(WHITE, STALEMATE, NOW));
            case NOT_YOUR_TURN ->
                List.of(() -> OPEN.apply(BLACK, "Nc6", NOW), () -> OPEN.claimDraw(BLACK, FIFTY_MOVES, NOW));
            case DECLARED_MOVE_MATES ->
                List.of(() -> Game.start().play("f3 e5 g4").claimDraw(FIFTY_MOVES, Move.parse("d8h4")));
            case UNFOUNDED_CLAIM ->
                List.of(
                        () -> OPEN.claimDraw(WHITE, THREEFOLD_REPETITION, NOW),
                        () -> OPEN.claimDraw(WHITE, FIFTY_MOVES, NOW),
                        () -> OPEN.claimDraw(WHITE, PERPETUAL_CHECK, NOW),
                        () -> OPEN.game().withOutcome(new Outcome.Draw(STALEMATE)),
                        () -> Game.start(CLAIMABLE).claimDraw(DEAD_POSITION),
                        () -> Game.start(CLAIMABLE).claimDraw(INSUFFICIENT_MATERIAL),
                        () -> Game.start(Rulebook.classic()).claimDraw(INSUFFICIENT_MATERIAL),
                        () -> Game.start(Rulebook.classic()).claimDraw(PERPETUAL_CHECK),
                        () -> under(Rulebook.classic().withPerpetualCheckBudget(0), QUEEN_CHECKS)
                                .claimDraw(PERPETUAL_CHECK),
                        () -> under(Rulebook.classic(), "7k/8/6K1/8/8/8/8/R7 b - - 100 90")
                                .claimDraw(FIFTY_MOVES),
                        () -> under(Rulebook.strictClassic(), "8/8/8/4k3/8/8/8/Q3K3 b - - 100 90")
                                .claimDraw(FIFTY_MOVES));
            case NO_DRAW_OFFER ->
                List.of(
                        () -> OPEN.acceptDraw(WHITE, NOW),
                        () -> OPEN.offerDraw(WHITE, NOW).acceptDraw(WHITE, NOW));
            case TOO_EARLY_TO_AGREE -> List.of(() -> start("60").offerDraw(WHITE, NOW));
            case INTERRUPTED -> List.of(RefusalTest::claimWhileInterrupted);
            case EARLIER_INSTANT -> List.of(() -> OPEN.pause(NOON));
            case PAUSED -> List.of(() -> OPEN.pause(NOW).apply(WHITE, "Nf3", NOW));
            case NOT_PAUSED -> List.of(() -> OPEN.resume(NOW));
            case NOTHING_TO_TAKE_BACK -> List.of(() -> start("60").proposeTakeBack(WHITE, NOW));
            case NO_TAKE_BACK_PROPOSAL ->
                List.of(() -> OPEN.acceptTakeBack(WHITE, NOW), () -> OPEN.withdrawTakeBack(WHITE, NOW));
            case TAKE_BACK_PENDING ->
                List.of(() -> OPEN.proposeTakeBack(WHITE, NOW).proposeTakeBack(BLACK, NOW));
            case TOO_LONG ->
                List.of(() -> LiveGame.start(
                        Game.start(Rulebook.classic()).play("Nf3 Nf6 Ng1 Ng8 ".repeat(25_001)),
                        TimeControl.none(),
                        NOON));
        };
    }

    private static void claimWhileInterrupted() {
        Game game = under(Rulebook.classic(), QUEEN_CHECKS);
        Thread.currentThread().interrupt();
        try {
            Game unused = game.claimDraw(PERPETUAL_CHECK);
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    @ParameterizedTest
    @EnumSource(RefusalReason.class)
    void everyExplanationIsFitForAPlayer(RefusalReason reason) {
        for (Executable action : actionsRefusedFor(reason)) {
            RefusedActionException refusal = assertThrows(RefusedActionException.class, action);
            assertEquals(reason, refusal.reason());
            PlayerText.assertFit(refusal.explanation());
            assertTrue(refusal.getMessage().contains(refusal.explanation()), refusal.getMessage());
        }
    }

    @Test
    void onlyAMoveAfterAnAutomaticDrawIsToldOfTheOption() {
        Game bareKings = under(Rulebook.fide(), "k7/8/8/8/8/8/8/K7 w");
        assertTrue(namesTheOption(() -> bareKings.apply(Move.parse("a1a2"))));
        assertTrue(namesTheOption(
                () -> LiveGame.start(bareKings, TimeControl.none(), NOON).apply(WHITE, "Ka2", NOW)));
        assertTrue(namesTheOption(
                () -> under(Rulebook.fide(), "k7/8/8/8/8/8/8/KR6 w - - 150 90").play("Ka2")));
        assertFalse(namesTheOption(() -> bareKings.resign(WHITE)));
        assertFalse(namesTheOption(() -> OPEN.game().agreeDraw().play("Nf3")));
        assertFalse(namesTheOption(
                () -> under(Rulebook.fide(), "k7/8/1Q6/8/8/8/8/K7 b").play("Kb8")));
    }

    private static boolean namesTheOption(Executable action) {
        return assertThrows(RefusedActionException.class, action).getMessage().contains("withAutomaticDrawsClaimable");
    }
}
