package dev.sissa.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sissa.chess.book.BookEntry;
import dev.sissa.chess.book.BookRecipe;
import dev.sissa.chess.book.Polyglot;
import dev.sissa.chess.book.PolyglotBook;
import dev.sissa.chess.opening.Opening;
import dev.sissa.chess.proof.DeadPosition;
import dev.sissa.chess.proof.ForcedMate;
import dev.sissa.chess.proof.Helpmate;
import dev.sissa.chess.proof.PerpetualCheck;
import dev.sissa.chess.tablebase.Endgames;
import dev.sissa.chess.tablebase.Syzygy;
import dev.sissa.chess.tablebase.TableFiles;
import dev.sissa.chess.tablebase.Tablebase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds only for standard chess answers empty for a variant, or refuses it. */
class StandardChessOnlyTest {
    private static final String QUEEN_ENDING = "8/4k3/8/8/8/8/8/Q3K3 w";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource(names = {"CRAZYHOUSE", "ATOMIC", "ANTICHESS", "KING_OF_THE_HILL", "THREE_CHECK"})
    void openingsAndBooksKnowNoVariant(Variant variant) throws IOException {
        Position start = Position.initial(variant);
        Move move = Move.parse("e2e4");
        assertEquals(Optional.empty(), Opening.reachedIn(List.of(start, start.apply(move))));
        assertEquals(
                0,
                new BookRecipe(9, 2, 1, 0).entries(start, List.of(move), "1-0").count());
        assertThrows(IllegalArgumentException.class, () -> Polyglot.key(start));

        Path path = folder.resolve("book.bin");
        PolyglotBook.write(path, Stream.of(new BookEntry(Position.initial(), move, 1), new BookEntry(start, move, 5)));
        try (PolyglotBook book = PolyglotBook.open(path)) {
            assertEquals(1, book.moves(Position.initial()).get(0).weight());
            assertEquals(List.of(), book.moves(start));
        }
    }

    @ParameterizedTest
    @Tag("slow")
    @EnumSource(
            names = {"STANDARD", "HORDE"},
            mode = EnumSource.Mode.EXCLUDE)
    void tablesKnowNoVariant(Variant variant) throws IOException {
        for (Map.Entry<String, byte[]> file : TableFiles.queenEnding().entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        Position position = Position.fromFen(variant, QUEEN_ENDING);
        try (Syzygy syzygy = Syzygy.open(folder)) {
            for (Tablebase tables : List.of(syzygy, Endgames.builtIn())) {
                assertTrue(tables.wdl(Position.fromFen(QUEEN_ENDING)).isPresent());
                assertEquals(Optional.empty(), tables.wdl(position));
                assertEquals(Optional.empty(), tables.bestMove(position));
            }
            assertEquals(Optional.empty(), syzygy.wdlWithClock(position));
            assertEquals(OptionalInt.empty(), syzygy.dtz(position));
            assertEquals(List.of(), syzygy.missingFiles(position));
            assertEquals(OptionalInt.empty(), Endgames.builtIn().pliesToMate(position));
        }
    }

    @ParameterizedTest
    @EnumSource(names = "STANDARD", mode = EnumSource.Mode.EXCLUDE)
    void proofsRefuseAVariantByName(Variant variant) {
        Position start = Position.initial(variant);
        for (Executable proof : List.<Executable>of(
                () -> DeadPosition.isEvident(start),
                () -> Helpmate.prove(start, Color.WHITE, 10),
                () -> ForcedMate.prove(start, Color.WHITE, 1, 10),
                () -> PerpetualCheck.prove(start, 10))) {
            assertEquals(
                    "This works only for standard chess, not for " + variant.title(),
                    assertThrows(IllegalArgumentException.class, proof).getMessage());
        }
    }
}
