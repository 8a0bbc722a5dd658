package dev.sissa.chess.promises;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.ChessException;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.notation.Descriptive;
import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.notation.Uci;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.text.OneLine;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However long or strange the input, its error is one short line. */
class MessagesTest {
    private static final Position ROOKS = Position.fromFen("4k3/8/8/8/8/8/4K3/R6R w");

    @SuppressWarnings("CheckReturnValue") // Each call throws.
    static Stream<Named<Consumer<String>>> readers() {
        return Stream.of(
                Named.of("illegal SAN", junk -> San.parse(ROOKS, "e5" + junk)),
                Named.of("ambiguous SAN", junk -> San.parse(ROOKS, "Rd1" + junk)),
                Named.of("a SAN line", junk -> Game.start().play("e4 e4" + junk)),
                Named.of("a UCI line", junk -> Uci.parseLine(ROOKS, "a1a2 x" + junk)),
                Named.of("descriptive", junk -> Descriptive.parse(ROOKS, "Q-K4" + junk)),
                Named.of("a move", junk -> Move.parse("e2" + junk)),
                Named.of("a square", junk -> Square.parse("e" + junk)),
                Named.of("FEN", junk -> Position.fromFen("8/8" + junk)),
                Named.of("EPD", junk -> Epd.parse("4k3/8/8/8/8/8/8/4K3 w - - bm Qa1" + junk)),
                Named.of("an EPD opcode", junk -> Epd.of(ROOKS).with("?" + junk)),
                Named.of("an EPD operand", junk -> Epd.of(ROOKS).with("c" + "0".repeat(9999), junk + "\n")),
                Named.of("PGN", junk -> PgnGame.parse("1. e5" + junk)),
                Named.of("a tag", junk -> PgnGame.parse("[FEN \"" + junk + "x\"] *")),
                Named.of("a tag name", junk -> PgnGame.parse("*").withTag("?" + junk, "")));
    }

    @ParameterizedTest
    @MethodSource("readers")
    void anErrorIsOneShortLine(Consumer<String> reader) {
        for (String unit : List.of("!", "\r\n", "\u0000", "\u001B[0m", "\u2028", "\u202E", "\uD83D")) {
            String message = assertThrows(ChessException.class, () -> reader.accept(unit.repeat(100_000)))
                    .getMessage();
            assertTrue(
                    message.matches("[^\\p{C}\\p{Zl}]{20,400}"),
                    () -> message.substring(0, Math.min(500, message.length())));
        }
    }

    @Test
    void controlCharactersAreShownAsEscapes() {
        assertEquals("a\\tb\\r\\n\\u001B é♞😀", OneLine.of("a\tb\r\n\u001B é♞😀"));
    }

    @Test
    void longInputIsCutWhereItMattersLeast() {
        assertEquals("😀".repeat(20) + "...", OneLine.quote("😀".repeat(21)));
        assertEquals("...cdef...", OneLine.around("abcdefgh", 4, 4));
        assertEquals("a".repeat(200) + "..." + "b".repeat(197), OneLine.of("a".repeat(300) + "b".repeat(300)));
    }
}
