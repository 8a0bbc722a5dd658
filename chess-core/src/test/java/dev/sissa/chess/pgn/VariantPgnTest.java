package dev.sissa.chess.pgn;

import static dev.sissa.chess.pgn.Reading.error;
import static dev.sissa.chess.pgn.Reading.movetext;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.testing.Serialization;
import dev.sissa.chess.testing.VariantPositions;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantPgnTest {
    private static final String EXPLOSION = "1. Nf3 a6 2. Ne5 a5 3. Nxf7";

    private static String tagged(String variant, String rest) {
        return "[Variant \"" + variant + "\"] " + rest;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Crazyhouse       | 1. e4 d5 2. exd5 Qxd5 3. @e4 P@d3! *               | 1. e4 d5 2. exd5 Qxd5 3. P@e4 P@d3 $1 *
            crazyhouse       | Nf3 Nc6 Ne5 Nxe5 e4 N@f3+ (N@d4) *                 | 1. Nf3 Nc6 2. Ne5 Nxe5 3. e4 N@f3+ (3... N@d4) *
            Atomic chess     | 1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0                    | 1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0
            Antichess        | [FEN "8/P7/8/8/8/8/8/7r w"] 1. a8=K -- *           | 1. a8=K -- *
            Horde            | 1. f6 gxf6 *                                       | 1. f6 gxf6 *
            racingKings      | 1. Kh3 Ka3 *                                       | 1. Kh3 Ka3 *
            King of the Hill | 1. e4 a6 2. Ke2 a5 3. Ke3 a4 4. Kd4 1-0            | 1. e4 a6 2. Ke2 a5 3. Ke3 a4 4. Kd4# 1-0
            3-check          | [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0"] Ra8+ 1-0 | 1. Ra8# 1-0
            Atomic960        | [FEN "4k3/8/8/8/8/8/8/RK5R w KQ"] O-O-O *          | 1. O-O-O *
            """)
    void isReadAndWritten(String variant, String text, String exported) {
        PgnGame game = PgnGame.parse(tagged(variant, text));
        assertEquals(exported, movetext(game));
        assertEquals(List.of(), game.warnings());
        assertEquals(game, PgnGame.parse(game.toPgn()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Giveaway", "Suicide", "Losers", "Bughouse", "Bughouse 960"})
    void anotherVariantIsAnErrorThatNamesIt(String variant) {
        PgnException error = error(tagged(variant, "1. e4 *"));
        assertEquals(variant, error.token());
        assertTrue(error.getCause().getMessage().contains(variant), error.getMessage());
    }

    @Test
    void anEntryKnowsItsVariantWithoutPlayingItsMoves() {
        String text = tagged("Horde", "Ke9 *") + tagged("Bughouse", "*") + tagged("Chess960", "*") + " 1. e4 *";
        assertEquals(
                List.of(
                        Optional.of(Variant.HORDE),
                        Optional.empty(),
                        Optional.of(Variant.STANDARD),
                        Optional.of(Variant.STANDARD)),
                Reading.reader(text).entries().map(PgnEntry::variant).toList());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "STANDARD")
    void onlyAnotherStartGetsAFenTag(Variant variant) {
        PgnGame game = PgnGame.of(Game.startingFrom(Position.initial(variant)));
        assertEquals(Optional.of(variant.title()), game.tag("Variant"));
        assertEquals(8, game.tags().size());

        PgnCursor moved = game.cursor().play(game.startPosition().legalMoves().get(0));
        PgnGame rest = moved.gameFromHere();
        assertEquals(Optional.of(moved.position().toFen()), rest.tag("FEN"));
        assertEquals(moved.position(), PgnGame.parse(rest.toPgn()).startPosition());
    }

    @Test
    void theResultFollowsTheEndingOfAVariant() {
        PgnCursor end = PgnGame.parse(tagged("Atomic", "*")).cursor().play(EXPLOSION);
        assertEquals("1-0", end.game().result());
        assertEquals("*", end.game().cursor().end().delete().game().result());
        assertEquals(Optional.empty(), end.passTurn());
        assertThrows(IllegalArgumentException.class, () -> end.game().withTag("Result", "0-1"));
        assertEquals(
                "1-0", PgnGame.parse(EXPLOSION).withTag("Variant", "Atomic").result());
        assertEquals(
                "White has won by the rules of Atomic, which contradicts the result",
                PgnGame.parse(tagged("Atomic", EXPLOSION + " 0-1"))
                        .warnings()
                        .get(0)
                        .explanation());
        assertTrue(error(tagged("Atomic", EXPLOSION + " -- *")).getMessage().contains("the game is over"));
    }

    @Test
    void aGameWithoutItsMarkerIsWholeOnlyIfTheVariantHasEnded() {
        String text = "[Result \"1-0\"] " + EXPLOSION;
        assertEquals("1-0", PgnGame.parse(tagged("Atomic", text)).result());
        assertTrue(error(tagged("Crazyhouse", text)).getMessage().contains("cut short"));
    }

    @Test
    void gamesOfDifferentVariantsDoNotMerge() {
        PgnGame atomic = PgnGame.parse(tagged("Atomic", "1. e4 *"));
        assertEquals("1. e4 (1. d4) *", movetext(atomic.merge(PgnGame.parse(tagged("Atomic", "1. d4 *")))));
        assertEquals(
                "Cannot merge games of different variants: Atomic and Standard",
                assertThrows(IllegalArgumentException.class, () -> atomic.merge(PgnGame.parse("1. d4 *")))
                        .getMessage());
    }

    @Property(seed = "1", tries = 160)
    void aRandomGameRoundTrips(@ForAll Variant variant, @ForAll long seed) {
        Random random = new Random(seed);
        Game game = Game.startingFrom(
                random.nextBoolean() ? Position.initial(variant) : VariantPositions.random(variant, random));
        for (int left = random.nextInt(300); left > 0 && !game.isOver(); left--) {
            List<Move> moves = game.position().legalMoves();
            game = game.apply(moves.get(random.nextInt(moves.size())));
        }
        PgnGame written = PgnGame.of(game);
        PgnGame read = PgnGame.parse(written.toPgn());
        assertEquals(written, read);
        assertEquals(List.of(), read.warnings());
        assertEquals(game.result(), read.result());
        assertEquals(game, read.toGame());
        assertEquals(game, read.toLiveGame().game());
        assertEquals(game.position(), read.cursor().end().position());
    }

    @Property(seed = "2", tries = 160)
    void aRandomTreeRoundTrips(@ForAll(supplier = VariantPositions.class) Position start, @ForAll long seed)
            throws IOException, ClassNotFoundException {
        PgnGame game = PgnGame.of(start, PgnLawsTest.line(start, 3, new Random(seed)));
        PgnGame read = PgnGame.parse(game.toPgn());
        assertEquals(game, read);
        assertEquals(game.finalPosition(), read.finalPosition());
        assertEquals(game, game.merge(read));
        assertEquals(game.mainLine(), Serialization.copy(read.mainLine(), PgnLine.class));
    }
}
