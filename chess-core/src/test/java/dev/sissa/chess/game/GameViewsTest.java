package dev.sissa.chess.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GameViewsTest {
    private final Game game = Game.start().play("e4 d5 exd5 e5 dxe6 Qxd2+");

    @Test
    void listsTheMovesAndWhatTheyTook() {
        assertEquals(List.of("e4", "d5", "exd5", "e5", "dxe6", "Qxd2+"), game.sanMoves());
        assertEquals(List.of(Piece.BLACK_PAWN, Piece.BLACK_PAWN, Piece.WHITE_PAWN), game.capturedPieces());
        assertEquals(List.of(), Game.start().sanMoves());
    }

    @Test
    void marksAMateThatOnlyTheRulebookSees() {
        Rulebook italian = Rulebook.encyclopedie().withPawnPassing(PawnPassing.FREE);
        Game mated = Game.startingFrom(Position.fromFen("8/8/2R1R3/3k4/3p4/3P4/4P3/2R3K1 w"), italian)
                .play("e4");
        assertEquals(List.of("e4#"), mated.sanMoves());
        assertEquals(Map.of(), mated.legalDestinations());
    }

    @Test
    void givesTheDestinationsOfEachPieceThatCanMove() {
        assertEquals(
                Set.of(Square.B1, Square.C1, Square.D1, Square.E1),
                game.legalDestinations().keySet());
        assertEquals(
                SquareSet.of(Square.A3, Square.C3),
                Game.start().legalDestinations().get(Square.B1));
    }

    @Test
    void goesToAnEarlierPly() {
        assertEquals(Game.start(), game.atPly(0));
        assertEquals(Game.start().play("e4 d5"), game.atPly(2));
        assertSame(game, game.atPly(6));
        assertThrows(IndexOutOfBoundsException.class, () -> game.atPly(7));
        assertThrows(IndexOutOfBoundsException.class, () -> game.atPly(-1));
    }
}
