package dev.sissa.chess.promises;

import static dev.sissa.chess.testing.PlayerText.assertFit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.Color;
import dev.sissa.chess.IllegalReason;
import dev.sissa.chess.Move;
import dev.sissa.chess.Piece;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.SetupProblem;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.book.PolyglotBook;
import dev.sissa.chess.engine.UciEngine;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Descriptive;
import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.pgn.PgnDate;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnWarning;
import dev.sissa.chess.tablebase.Syzygy;
import dev.sissa.chess.testing.Library;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Every explanation and description can be shown to a player. {@code RefusalTest} goes through the refused actions. */
class ExplanationsTest {
    private static final Position START = Position.initial();

    @Test
    void everyKindOfErrorHasOne(@TempDir Path folder) throws IOException {
        Path junk = Files.writeString(folder.resolve("KQvK.rtbw"), "This is no table, no book and no EPD.");
        List<Executable> faults = new ArrayList<>(List.of(
                () -> PolyglotBook.open(junk),
                () -> Epd.readAll(junk),
                () -> Syzygy.open(folder).wdl(Position.fromFen("4k3/8/8/8/8/8/8/Q3K3 w")),
                () -> UciEngine.start(List.of(folder.resolve("no-engine").toString())),
                () -> PgnGame.parse("1. e4 -- *").moves(),
                () -> PgnGame.parse("1. e4 * 1. d4 *"),
                () -> PgnGame.parse("1. e4 " + "(1. d4 ".repeat(1001)),
                () -> PgnGame.parse("[FEN \"8/8/8/8/8/8/8/8 w\"] *"),
                () -> Epd.parse("4k3/8/8/8/8/8/8/4K3 w - -\n4k3/8/8/8/8/8/8/4K3 w - -")));
        FirstRelease.faults().values().forEach(fault -> faults.add(fault::run));

        List<ChessException> errors = faults.stream()
                .map(fault -> assertThrows(ChessException.class, fault))
                .toList();

        errors.forEach(error -> assertFit(error.explanation()));
        assertEquals(
                Library.publicTypes()
                        .filter(type -> type.isAssignableTo(ChessException.class))
                        .filter(type -> !type.isEquivalentTo(ChessException.class))
                        .map(JavaClass::getName)
                        .collect(Collectors.toSet()),
                errors.stream()
                        .map(Object::getClass)
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .map(Class::getName)
                        .collect(Collectors.toSet()));
    }

    @Test
    void everyTypingMistakeHasOne() {
        Map<String, Function<String, ?>> readers = Map.of(
                "e7e8q", Move::parse,
                "atomic:r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9", Position::valueOf,
                "crazyhouse:4k3/8/8/8/8/8/8/Q~3K3[Np] w - - 0 1", Position::valueOf,
                "threeCheck:4k3/8/8/8/8/8/8/4K3 w - - 2+3 0 1", Position::valueOf,
                "40/5400+30:1800d5", TimeControl::parse,
                "1972.07.11", PgnDate::parse,
                "1. e4 d5 2. exd5 Nf6 3. Nc3 a6 4. Nge2", text -> San.parseLine(START, text),
                "1. P-K4 P-Q4 2. PxP", text -> Descriptive.parseLine(START, text),
                "4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+; id \"a\";", Epd::parse,
                "[White \"A\"]\n1. e4 $1 {a} (1. d4) e5 1-0", PgnGame::parse);
        readers.forEach((text, reader) -> {
            for (int at = 0; at < text.length(); at++) {
                for (String typed : List.of("", " ", "9", "x", "K", "-", ")", "\"")) {
                    try {
                        Object unused = reader.apply(text.substring(0, at) + typed + text.substring(at + 1));
                    } catch (ChessException refused) {
                        assertFit(refused.explanation());
                    }
                }
            }
        });
    }

    @Test
    void everyWarningAboutASalvagedGameHasOne() {
        String pgn = """
                [FEN "4k3/8/8/8/8/8/4K3/R6R w KQ - 0 1"]
                1. Ra2 (1. Rd1) (1. Ke4) (1. Zz9) (1. Ra8+ --) {[%clk soon]} Ke7 *""";

        List<PgnWarning> warnings =
                PgnGame.parse(pgn, PgnOptions.defaults().withSalvage(true)).warnings();

        assertEquals(7, warnings.size(), warnings::toString);
        warnings.forEach(warning -> assertFit(warning.explanation()));
    }

    @Test
    void everySetupProblemHasOne() {
        Random random = new Random(23);
        Set<SetupProblem.Kind> seen = EnumSet.noneOf(SetupProblem.Kind.class);
        for (int i = 0; i < 4000; i++) {
            for (SetupProblem problem : carelessSetup(random).problems()) {
                assertFit(problem.description());
                seen.add(problem.kind());
            }
        }

        assertEquals(EnumSet.allOf(SetupProblem.Kind.class), seen);
    }

    private static Setup carelessSetup(Random random) {
        Variant variant = Variant.values()[random.nextInt(Variant.values().length)];
        Setup setup =
                Position.initial(variant).toSetup().withSideToMove(random.nextBoolean() ? Color.WHITE : Color.BLACK);
        for (int edits = random.nextInt(60); edits > 0; edits--) {
            Square square = Square.ofIndex(random.nextInt(64));
            setup = switch (random.nextInt(20)) {
                case 0 -> setup.withEnPassantSquare(square);
                case 1 -> setup.withCastlingRooks(SquareSet.of(Square.of(square.file(), 0), Square.H1));
                case 2, 3, 4, 5, 6 -> setup.withPiece(square, Piece.values()[random.nextInt(12)]);
                default -> setup.withoutPiece(square);
            };
        }
        return setup;
    }

    @Test
    void everyIllegalMoveAndEveryOutcomeHasOne() {
        for (IllegalReason reason : IllegalReason.values()) {
            assertFit(reason.description());
        }
        for (WinReason reason : WinReason.values()) {
            assertFit(new Outcome.Win(Color.WHITE, reason).description());
        }
        for (DrawReason reason : DrawReason.values()) {
            assertFit(new Outcome.Draw(reason).description());
        }
    }
}
