package dev.sissa.chess.game;

import static dev.sissa.chess.game.Games.assertDraw;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import dev.sissa.chess.Square;
import dev.sissa.chess.Variant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The dead positions of Atomic, Antichess and Horde. */
class DeadVariantTest {
    private static final Optional<Outcome> DEAD = Optional.of(new Outcome.Draw(DrawReason.DEAD_POSITION));

    @ParameterizedTest
    @CsvSource({
        "ATOMIC, 4k3/8/8/4p3/4P3/8/8/4K3 w",
        "ATOMIC, 4k3/8/8/4p3/4P3/8/8/4KB2 b",
        "ATOMIC, 4k3/8/8/4p3/4P3/4P3/8/4KB2 w",
        "ATOMIC, 4k3/8/8/8/8/8/8/3BKB2 w",
        "ANTICHESS, 8/1b6/8/3p4/3P4/8/5B2/8 w",
        "HORDE, 8/8/8/8/8/p7/P7/6k1 b"
    })
    void theyAreDrawn(Variant variant, String fen) {
        Position position = Position.fromFen(variant, fen);
        Game game = Game.startingFrom(position);
        Game unclaimed = Game.startingFrom(position, Rulebook.fide().withAutomaticDrawsClaimable(true));

        assertEquals(DEAD, game.outcome());
        assertEquals(game, Game.fromBytes(game.toBytes()));
        assertEquals(Set.of(DrawReason.DEAD_POSITION), unclaimed.claimableDraws());
        for (Color color : Color.values()) {
            assertDraw(DrawReason.OPPONENT_CANNOT_MATE, unclaimed.timeOut(color));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ATOMIC, 4k3/8/8/4p3/4P3/8/8/2B1K3 w, the bishop can take the pawn",
        "ATOMIC, 4k3/8/8/4pp2/4PP2/8/8/4K3 w, a pawn can capture",
        "ATOMIC, 4k3/8/8/1B2p3/4P3/8/8/4K3 w, the bishop can take the king",
        "ATOMIC, 4k3/8/4p3/3pP3/3P4/8/8/4K3 w - d6, a pawn can capture en passant",
        "ATOMIC, 2b1k3/8/8/4p3/4P3/8/8/4KB2 w, both sides have a bishop",
        "ANTICHESS, 8/8/8/8/7B/1p6/1P6/b7 w, the bishop can take the pawn",
        "ANTICHESS, 8/7b/8/8/8/1p6/1P6/B7 b, White is about to have no move",
        "HORDE, 8/8/8/8/8/p7/P7/1k6 b, the king can take the pawn",
        "HORDE, 8/8/8/8/p7/8/P7/6k1 w, White is to move"
    })
    void theseAreNot(Variant variant, String fen, String why) {
        assertFalse(Game.startingFrom(Position.fromFen(variant, fen)).isOver(), why);
    }

    /** Release 2.0.0 let these games go on after their first position. */
    @ParameterizedTest
    @CsvSource({
        "03000f02021000001010000010506b00000106040000, 2, *",
        "03000f02021000001010000010506b00000106040006, 2, 0-1",
        "03000f02021000001010000010506b0000010604007f10, 2, 1/2-1/2",
        "03000f020300020008080020002068000001050003, 1, 1-0",
        "03000f02040000000000010140b060010001070009, 1, 1/2-1/2"
    })
    void aGameThatWasStoredPastOneStillOpens(String packed, int plies, String result) {
        Game game = Game.fromBytes(HexFormat.of().parseHex(packed));

        assertEquals(plies, game.plyCount());
        assertEquals(result, game.result());
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"ATOMIC, Kk, 40", "ATOMIC, KkB, 12", "ANTICHESS, Bb, 200", "ANTICHESS, BBb, 40", "HORDE, k, 300"})
    void nobodyCanWinFromOne(Variant variant, String pieces, int wanted) {
        Random random = new Random(3);
        int found = 0;
        for (int tries = 0; found < wanted && tries < 1_000_000; tries++) {
            Setup setup = withBlockedPawns(variant, pieces, random);
            if (setup.problems().stream().noneMatch(SetupProblem::preventsPlay)
                    && Game.startingFrom(Position.of(setup)).outcome().equals(DEAD)) {
                assertNoWinner(Position.of(setup));
                found++;
            }
        }
        assertEquals(wanted, found);
    }

    private static Setup withBlockedPawns(Variant variant, String pieces, Random random) {
        Setup setup = Setup.empty().withVariant(variant).withSideToMove(Color.values()[random.nextInt(2)]);
        for (int pairs = random.nextInt(6); pairs > 0; pairs--) {
            int file = random.nextInt(8);
            int rank = 1 + random.nextInt(5);
            setup = setup.withPiece(Square.of(file, rank), Piece.WHITE_PAWN)
                    .withPiece(Square.of(file, rank + 1), Piece.BLACK_PAWN);
            if (random.nextInt(4) == 0) {
                setup = setup.withPiece(Square.of(file, rank - 1), Piece.WHITE_PAWN);
            }
        }
        for (int i = 0; i < pieces.length(); i++) {
            setup = setup.withPiece(
                    Square.ofIndex(random.nextInt(64)),
                    Piece.fromLetter(pieces.charAt(i)).orElseThrow());
        }
        return setup;
    }

    private static void assertNoWinner(Position start) {
        Set<Object> seen = new HashSet<>();
        for (Deque<Position> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Position position = open.pop();
            assertTrue(position.winner().isEmpty(), () -> start + " leads to " + position);
            for (Move move : position.legalMoves()) {
                Position next = position.apply(move);
                if (seen.add(next.repetitionKey())) {
                    open.add(next);
                }
            }
        }
    }
}
