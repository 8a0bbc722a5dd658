package dev.sissa.chess;

import static dev.sissa.chess.testing.Positions.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoveListTest {
    @Test
    void holdsMoreThan256Moves() {
        Position position = Position.fromFen("QQQQQQQK/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/ppQ4Q/kbQQQQQQ w");
        assertEquals(261, position.legalMoves().size());
        assertEquals(261, Set.copyOf(position.legalMoves()).size());
    }

    @Test
    void indexAndIteratorAgree() {
        List<Move> moves = play(Position.initial(), "e2e4").legalMoves();
        Iterator<Move> iterator = moves.iterator();
        for (int i = 0; i < moves.size(); i++) {
            assertEquals(iterator.next(), moves.get(i));
            assertEquals(i, moves.indexOf(moves.get(i)));
        }
        assertFalse(iterator.hasNext());
        assertThrows(NoSuchElementException.class, iterator::next);
        assertThrows(IndexOutOfBoundsException.class, () -> moves.get(20));
        assertThrows(IndexOutOfBoundsException.class, () -> moves.get(-1));
    }

    @Test
    void noMoveIsTrustedBeforeTheListHandsItOut() {
        Position position = Position.fromFen(Position.initial().toFen());
        assertThrows(IllegalMoveException.class, () -> position.apply(Move.of(Square.A1, Square.A1)));
    }

    @Test
    void aListedMoveIsTrustedOnlyInItsOwnPosition() {
        Position position = Position.initial();
        Move move = position.legalMoves().get(0);
        for (Position other : List.of(position.apply(move), position.passTurn().orElseThrow())) {
            assertThrows(IllegalMoveException.class, () -> other.apply(move));
        }
    }

    @Test
    void equalsOtherLists() {
        List<Move> moves = Position.initial().legalMoves();
        assertEquals(new ArrayList<>(moves), moves);
        assertEquals(new ArrayList<>(moves).hashCode(), moves.hashCode());
        assertFalse(moves.contains(null));
    }

    @Test
    void cannotBeChanged() {
        Position position = Position.initial();
        for (List<Move> moves : List.of(position.legalMoves(), position.legalMovesFrom(Square.E2))) {
            assertThrows(UnsupportedOperationException.class, () -> moves.remove(0));
            assertThrows(UnsupportedOperationException.class, () -> moves.add(moves.get(0)));
            assertThrows(UnsupportedOperationException.class, () -> moves.sort(Comparator.comparing(Move::toString)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STANDARD", "ATOMIC"})
    void everyListOfLegalMovesTravelsThroughKryo(Variant variant) {
        Position position = Position.fromFen(variant, "1n2k3/P7/8/8/8/8/8/4K3 w");
        Kryo kryo = new Kryo();
        kryo.addDefaultSerializer(ChessValue.class, JavaSerializer.class);

        for (List<Move> moves : List.of(
                position.legalCaptures(),
                position.legalPromotions(),
                position.legalMovesFrom(Square.E1),
                position.legalMovesFrom(Square.E4))) {
            Object copy = moves;
            for (int trip = 0; trip < 2; trip++) {
                Output out = new Output(1024, -1);
                kryo.writeClassAndObject(out, copy);
                copy = kryo.readClassAndObject(new Input(out.toBytes()));
            }
            assertEquals(moves, copy);
        }
    }

    @Test
    void aPositionThatAnotherThreadHasListedStillChecksEveryMove() {
        Position shared = Position.fromFen("4k3/8/8/8/8/8/4P3/4K3 w");
        List<Move> theirs = CompletableFuture.supplyAsync(
                        () -> List.copyOf(shared.legalMoves()), task -> new Thread(task).start())
                .join();
        assertEquals(theirs, shared.legalMoves());
        for (Move move : shared.legalMoves()) {
            assertEquals(Position.fromFen(shared.toFen()).apply(move), shared.apply(move));
            assertThrows(IllegalMoveException.class, () -> shared.apply(Move.parse("e2e5")));
        }
    }
}
