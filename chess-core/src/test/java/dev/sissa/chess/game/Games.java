package dev.sissa.chess.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Position;
import dev.sissa.chess.testing.Positions;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import org.junit.jupiter.api.function.Executable;

/** Games for tests. As a jqwik supplier it gives random ones that are rich in repetitions, offers and high clocks. */
final class Games implements ArbitrarySupplier<Game> {
    static final String KNIGHTS_OUT_AND_BACK = "Nc3 Nc6 Nb1 Nb8 ";

    @Override
    public Arbitrary<Game> get() {
        return Arbitraries.longs().map(seed -> random(new Random(seed)));
    }

    static Game fide(String fen) {
        return Game.startingFrom(Position.fromFen(fen));
    }

    static Game classic(String fen) {
        return under(Rulebook.classic(), fen);
    }

    static Game under(Rulebook rulebook, String fen) {
        return Game.startingFrom(Position.fromFen(fen), rulebook);
    }

    static void assertDraw(DrawReason reason, Game game) {
        assertEquals(Optional.of(new Outcome.Draw(reason)), game.outcome());
    }

    static void assertWin(Color winner, WinReason reason, Game game) {
        assertEquals(Optional.of(new Outcome.Win(winner, reason)), game.outcome());
    }

    /** Checks the reason, and the message up to the position with which it ends. */
    static void assertRefused(RefusalReason reason, String message, Executable action) {
        RefusedActionException refusal = assertThrows(RefusedActionException.class, action);
        assertEquals(message, refusal.getMessage().replaceFirst("\\. Position: \\S+( \\S+){5}$", ""));
        assertEquals(reason, refusal.reason());
        assertEquals(message.substring(message.indexOf(": ") + 2), refusal.explanation());
    }

    /** The draws that the player to move can claim by declaring a move. */
    static Set<DrawReason> claimableBy(Move move, Game game) {
        Set<DrawReason> reasons = EnumSet.noneOf(DrawReason.class);
        for (DrawReason reason : DrawReason.values()) {
            try {
                assertDraw(reason, game.claimDraw(reason, move));
                reasons.add(reason);
            } catch (RefusedActionException wrong) {
                assertNotEquals(RefusalReason.INTERRUPTED, wrong.reason());
            }
        }
        return reasons;
    }

    static Game random(Random random) {
        Rulebook rulebook = (random.nextInt(3) == 0 ? Rulebook.classic() : Rulebook.fide())
                .withPawnPassing(PawnPassing.values()[Math.max(0, random.nextInt(5) - 2)])
                .withQueenOnlyPromotion(random.nextInt(4) == 0)
                .withAutomaticDrawsClaimable(random.nextInt(4) == 0)
                .withPerpetualCheckBudget(50)
                .withForcedMateBudget(50)
                .withHelpmateBudget(50);
        int clock = List.of(0, 0, 90, 140).get(random.nextInt(4));
        Game game =
                Game.startingFrom(Position.of(Positions.random(random).toSetup().withHalfmoveClock(clock)), rulebook);
        for (int plies = random.nextInt(50); plies > 0 && !game.isOver(); plies--) {
            game = withRandomOffer(game.apply(randomMove(game, random)), random);
        }
        return game;
    }

    static Move randomMove(Game game, Random random) {
        Optional<Move> retreat = game.previous()
                .flatMap(Game::lastMove)
                .filter(move -> move.droppedPiece().isEmpty())
                .map(move -> Move.of(move.to(), move.from()));
        List<Move> moves = game.legalMoves();
        return retreat.filter(move -> game.isLegal(move) && random.nextInt(10) > 0)
                .orElseGet(() -> moves.get(random.nextInt(moves.size())));
    }

    private static Game withRandomOffer(Game game, Random random) {
        if (game.isOver() || game.position().moveNumber() < 2 || random.nextInt(4) > 0) {
            return game;
        }
        Game quiet = game.drawOffer()
                .map(offerer -> game.declineDraw(offerer.opposite()))
                .orElse(game);
        return random.nextBoolean() ? quiet : quiet.offerDraw(random.nextBoolean() ? Color.WHITE : Color.BLACK);
    }
}
