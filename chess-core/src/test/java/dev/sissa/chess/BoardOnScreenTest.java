package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.testing.Positions;
import dev.sissa.chess.testing.VariantPositions;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a drag to a move, and from a move to an animation. */
class BoardOnScreenTest {
    @ParameterizedTest
    @CsvSource({
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, e2, e4, e2e4",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, e2, e5,",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, a7, a8, a7a8q",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, e1, g1, e1g1",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, e1, h1, e1g1",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, e1, a1, e1c1",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, e1, b1,",
        "4k3/P7/8/8/8/8/4P3/R3K2R w KQ, a1, h1,",
        "4k3/P7/8/8/8/8/4P3/R3K2R w Q,  e1, h1,",
        "4kr2/8/8/8/8/8/8/4K2R w K,     e1, h1,",
        "1k5r/8/8/8/8/8/8/4K3 b h,      b8, h8, b8h8",
        "1k5r/8/8/8/8/8/8/4K3 b h,      b8, g8, b8h8",
        "4k3/8/8/8/8/8/8/5K1R w H,      f1, g1, f1g1",
        "4k3/8/8/8/8/8/8/6KR w H,       g1, g1,",
        "4k3/8/8/8/8/8/8/6KR w H,       g1, h1, g1h1",
    })
    void aDragMeansOneMoveOrNone(String fen, String from, String to, String move) {
        assertEquals(
                Optional.ofNullable(move).map(Move::parse),
                Position.fromFen(fen).findMove(Square.parse(from), Square.parse(to)));
    }

    @Test
    void thePromotionPieceCountsOnlyWhenAPawnPromotes() {
        Position position = Position.fromFen("4k3/P7/8/8/8/8/4P3/4K3 w");
        assertEquals(Optional.of(Move.parse("a7a8n")), position.findMove(Square.A7, Square.A8, PieceType.KNIGHT));
        assertEquals(Optional.empty(), position.findMove(Square.A7, Square.A8, PieceType.KING));
        assertEquals(Optional.empty(), position.findMove(Square.A7, Square.A8, PieceType.PAWN));
        assertEquals(Optional.of(Move.parse("e2e3")), position.findMove(Square.E2, Square.E3, PieceType.PAWN));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "STANDARD   | 4k3/8/8/3pP3/8/8/8/4K3 w - d6   | e5d6 | [-pd5, Pe5-d6]",
                "STANDARD   | 4k3/8/8/8/8/8/8/4K1Rr w         | g1h1 | [-rh1, Rg1-h1]",
                "STANDARD   | 4k3/8/8/8/8/8/8/5KR1 w G        | f1g1 | [Kf1-g1, Rg1-f1]",
                "STANDARD   | 4k3/8/8/8/8/8/8/6KR w H         | g1h1 | [Rh1-f1]",
                "STANDARD   | 3rk3/8/8/8/8/8/8/7K b d         | e8d8 | [ke8-c8]",
                "CRAZYHOUSE | 4k3/8/8/8/8/8/8/4K3[N] w        | N@f3 | [+Nf3]",
                "ATOMIC     | k7/8/3rp3/4n3/8/8/8/K3R3 w      | e1e5 | [-Re1, -ne5, -rd6]",
            })
    void aMoveChangesThesePieces(Variant variant, String fen, String move, String changes) {
        assertEquals(
                changes,
                Position.fromFen(variant, fen).changes(Move.parse(move)).toString());
    }

    @Test
    void anIllegalMoveHasNoChanges() {
        assertThrows(IllegalMoveException.class, () -> Position.initial().changes(Move.parse("e2e5")));
    }

    @Property(seed = "1", tries = 100)
    void aScreenCanFollowEveryMove(
            @ForAll(supplier = Positions.class) Position standard,
            @ForAll(supplier = VariantPositions.class) Position ofVariant) {
        for (Position position : List.of(standard, ofVariant)) {
            for (Move move : position.legalMoves()) {
                Map<Square, Piece> screen = new EnumMap<>(Square.class);
                screen.putAll(NaivePosition.of(position).pieces());
                List<PieceChange> changes = position.changes(move);
                changes.forEach(
                        change -> change.from().ifPresent(from -> assertEquals(change.piece(), screen.remove(from))));
                changes.forEach(change -> change.to().ifPresent(to -> screen.put(to, change.piece())));
                assertEquals(NaivePosition.of(position.apply(move)).pieces(), screen);
                assertEquals(
                        Optional.of(move)
                                .filter(dragged -> dragged.droppedPiece().isEmpty()),
                        position.findMove(
                                move.from(), move.to(), move.promotion().orElse(PieceType.QUEEN)));
            }
        }
    }
}
