package dev.sissa.chess.game;

import static dev.sissa.chess.game.Games.assertDraw;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.notation.San;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

class RefereeLawsTest {
    @Property(seed = "31", tries = 200)
    @Tag("slow")
    void everyStepIsJudgedAsTheNaiveRefereeJudgesIt(@ForAll(supplier = Games.class) Game whole) {
        Game game = Game.startingFrom(whole.startPosition(), whole.rulebook());
        NaiveReferee referee = new NaiveReferee(game.rulebook(), List.of(game.position()));
        assertAgree(referee, game);
        for (Move move : whole.moves()) {
            Game next = game.apply(move);
            assertEquals(Optional.of(game), next.previous());
            game = next;
            referee = referee.after(move);
            assertAgree(referee, game);
        }
    }

    private static void assertAgree(NaiveReferee referee, Game game) {
        assertEquals(referee.positions(), game.positions());
        assertEquals(referee.outcome(), game.outcome());
        assertEquals(referee.occurrences().size(), game.repetitionCount());
        assertEquals(game.isOver() ? List.of() : referee.moves(game.position()), game.legalMoves());
        if (!game.isOver() && !game.rulebook().hasClassicDraws()) {
            assertEquals(referee.claims(), game.claimableDraws());
        }
    }

    @Property(seed = "32", tries = 60)
    void aDeclaredMoveIsJudgedByThePositionItWouldMake(@ForAll(supplier = Games.class) Game game) {
        for (Move move : game.legalMoves()) {
            NaiveReferee after = new NaiveReferee(game.rulebook(), game.positions()).after(move);
            if (after.isMate()) {
                assertEquals(Set.of(), Games.claimableBy(move, game));
            } else if (!game.rulebook().hasClassicDraws()) {
                assertEquals(after.claims(), Games.claimableBy(move, game));
            }
        }
    }

    @Property(seed = "33", tries = 150)
    void aClaimSucceedsExactlyWhenItIsListed(@ForAll(supplier = Games.class) Game game, @ForAll Color claimant) {
        Set<DrawReason> listed = game.claimableDraws(claimant);
        for (DrawReason reason : DrawReason.values()) {
            if (listed.contains(reason)) {
                assertDraw(reason, game.claimDraw(claimant, reason));
            } else {
                assertThrows(RefusedActionException.class, () -> game.claimDraw(claimant, reason));
            }
        }
    }

    @Property(seed = "34", tries = 100)
    void theWrittenLinePlaysAgain(@ForAll(supplier = Games.class) Game game) {
        assertEquals(game.moves(), San.parseLine(game.startPosition(), game.toSan()));
    }
}
