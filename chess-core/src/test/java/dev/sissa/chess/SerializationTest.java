package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.RefusalReason;
import dev.sissa.chess.game.RefusedActionException;
import dev.sissa.chess.notation.AmbiguousMoveException;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.testing.Serialization;
import java.io.InvalidObjectException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The streams spelled out here are on users' disks, and must keep opening. */
class SerializationTest {
    private static final HexFormat HEX = HexFormat.of();

    private static String stream(String className, String rest) {
        return "aced00057372" + HEX.toHexDigits((short) className.length())
                + HEX.formatHex(className.getBytes(StandardCharsets.US_ASCII)) + rest.replace(" ", "");
    }

    private static String position(String packed) {
        return stream("dev.sissa.chess.SerialPosition", "0000000000000001 030000 7870 770d" + packed + "78");
    }

    private static String game(String packed) {
        return stream("dev.sissa.chess.game.SerialGame", "0000000000000001 030000 7870 7706" + packed + "78");
    }

    private static String move(String packed) {
        return stream("dev.sissa.chess.SerialMove", "0000000000000000 020001 5300067061636b6564 7870" + packed);
    }

    private static void assertStream(Object value, String hex) throws Exception {
        assertEquals(hex, HEX.formatHex(Serialization.write(value)));
        assertEquals(value, Serialization.read(HEX.parseHex(hex)));
    }

    private static String refusal(byte[] stream) {
        return assertThrows(InvalidObjectException.class, () -> Serialization.read(stream))
                .getMessage();
    }

    @Test
    void streamsHoldThePackedForms() throws Exception {
        assertStream(Position.fromFen("k7/8/8/8/8/8/8/K7 w"), position("01 0100000000000001 5b 00 00 01"));
        assertStream(Move.parse("e2e4"), move("070c"));
        assertStream(Game.start().play("e4"), game("01 00 00 14 00 00"));
    }

    @Test
    void aMoveComesBackAsTheSharedInstance() throws Exception {
        assertSame(Move.parse("a7a8q"), Serialization.copy(Move.parse("a7a8q"), Move.class));
    }

    @Test
    void aDamagedPackedFormIsRefused() {
        assertEquals(
                "Cannot read the packed position: at byte 10, the side to move is 2, not from 0 to 1",
                refusal(HEX.parseHex(position("01 0100000000000001 5b 02 00 01"))));
        assertEquals("Cannot read the packed move: -1 is not from 0 to 28671", refusal(HEX.parseHex(move("ffff"))));
        assertEquals(
                "Cannot read the packed game: at byte 5, the outcome is 127, not from 0 to 16",
                refusal(HEX.parseHex(game("01 00 00 14 00 7f"))));
    }

    @ParameterizedTest
    @ValueSource(classes = {Position.class, Move.class, Game.class})
    void aStreamCannotSkipTheProxy(Class<?> type) throws Exception {
        assertEquals(
                "A " + type.getSimpleName() + " is read only from its packed form",
                refusal(Serialization.withoutProxy(type)));
    }

    private static <T extends ChessException> T travelled(Class<T> type, Executable fault) throws Exception {
        T error = assertThrows(type, fault);
        T copy = Serialization.copy(error, type);
        assertEquals(error.getMessage(), copy.getMessage());
        return copy;
    }

    @Test
    void errorsKeepTheirDetails() throws Exception {
        Position rooks = Position.fromFen("4k3/8/8/8/8/8/4K3/R6R w");
        IllegalMoveException illegal = travelled(IllegalMoveException.class, () -> rooks.apply(Move.parse("a1b2")));
        assertEquals(rooks, illegal.position());
        assertEquals(Optional.of(Move.parse("a1b2")), illegal.move());
        assertEquals(
                List.of(Move.parse("a1d1"), Move.parse("h1d1")),
                travelled(AmbiguousMoveException.class, () -> San.parse(rooks, "Rd1"))
                        .candidates());
        Setup twoKings = rooks.toSetup().withPiece(Square.A3, Piece.WHITE_KING);
        assertEquals(
                twoKings.problems(),
                travelled(InvalidPositionException.class, () -> Position.of(twoKings))
                        .problems());
        assertEquals(
                "e2e9",
                travelled(NotationException.class, () -> Move.parse("e2e9")).text());
        assertEquals(
                RefusalReason.NO_DRAW_OFFER,
                travelled(RefusedActionException.class, () -> Game.start().acceptDraw(Color.WHITE))
                        .reason());
        travelled(PackedFormException.class, () -> Position.fromBytes(new byte[0]));
    }
}
