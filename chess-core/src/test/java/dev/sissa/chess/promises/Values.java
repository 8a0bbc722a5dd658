package dev.sissa.chess.promises;

import dev.sissa.chess.Color;
import dev.sissa.chess.Fen;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.book.BookEntry;
import dev.sissa.chess.book.BookMove;
import dev.sissa.chess.book.BookRecipe;
import dev.sissa.chess.diagram.Diagram;
import dev.sissa.chess.engine.EngineValues;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Rulebook;
import dev.sissa.chess.live.Ending;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.opening.Opening;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.perft.PerftOptions;
import dev.sissa.chess.perft.PerftPath;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnDate;
import dev.sissa.chess.pgn.PgnFile;
import dev.sissa.chess.pgn.PgnFormat;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnLine;
import dev.sissa.chess.pgn.PgnMark;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnPart;
import dev.sissa.chess.pgn.PgnWarning;
import dev.sissa.chess.proof.ForcedMate;
import dev.sissa.chess.proof.Helpmate;
import dev.sissa.chess.proof.PerpetualCheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** At least one value of every public kind. */
public final class Values {
    private Values() {}

    public static List<Object> all() {
        List<Object> values = new ArrayList<>(FirstRelease.values().values());
        Position checks = Position.fromFen("6k1/6p1/8/7Q/8/8/rr6/6K1 w");
        Position mateInOne = Position.fromFen("k7/8/1K6/8/8/8/8/7R w");
        PgnLine study = ((PgnGame) FirstRelease.values().get("study")).mainLine();
        Collections.addAll(
                values,
                Position.initial().legalMoves(),
                Position.initial().repetitionKey(),
                Fen.parse("4k3/8/8/8/8/8/8/3K3R b KCq e6 3 9"),
                Setup.empty().withEnPassantSquare(Square.A1),
                PawnRules.modern().withPassing(PawnPassing.FREE).withQueenOnlyPromotion(true),
                Rulebook.encyclopedie().withForcedMateBudget(9),
                longGame(),
                ForcedMate.prove(mateInOne, Color.WHITE, 1, 1000),
                Helpmate.prove(mateInOne, Color.WHITE, 1000),
                PerpetualCheck.prove(checks, 1000),
                Algebraic.standard(),
                Algebraic.of(Locale.forLanguageTag("ru")).withLongForm(true),
                Diagram.of(checks)
                        .withLastMove(Move.parse("h1h5"))
                        .withCheck(Square.G1)
                        .withArrow(Square.H5, Square.E8)
                        .withOrientation(Color.BLACK),
                new BookMove(Move.parse("e2e4"), 3),
                Perft.breakdown(checks, 2),
                PerftOptions.defaults().withThreads(3).withPath(PerftPath.SCALAR),
                study,
                study.nodes().get(2),
                deepLine(),
                new PgnMark(Square.E2, Square.E4, MarkColor.RED),
                new Evaluation.Centipawns(-30),
                new Evaluation.Mate(2),
                PgnOptions.defaults().withCharset(StandardCharsets.ISO_8859_1).withLanguage(Locale.GERMAN),
                PgnFormat.defaults().withNags(false),
                new PgnWarning(1, 2, "a", "b"),
                partOfAFile(),
                PgnDate.parse("1972.07.??"),
                PgnGame.parse("1. e4 (1. d4) *").cursor().play("d4 d5"),
                Opening.byEco("C60").get(0),
                new BookRecipe(9, 2, 1, 0),
                new BookEntry(checks, Move.parse("h5e8"), 2));
        values.addAll(live());
        values.addAll(EngineValues.all());
        return values;
    }

    private static List<Object> live() {
        LiveGame live = PgnGame.parse(
                        "[TimeControl \"40/60+1:30d5\"] [Termination \"Normal\"] e4 {[%clk 0:00:59.5]} 1-0")
                .toLiveGame();
        Ending ending = live.ending().orElseThrow();
        TimeControl control = live.clock().timeControl();
        return List.of(
                live,
                live.clock(),
                live.options(),
                control,
                control.periods(Color.WHITE).get(0),
                ending,
                ending.termination());
    }

    private static PgnPart partOfAFile() {
        try (PgnFile file = PgnFile.open(Path.of("pom.xml"))) {
            return file.split(1).get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Game longGame() {
        return Game.start(Rulebook.classic()).play("Nf3 Nf6 Ng1 Ng8 ".repeat(2500));
    }

    private static PgnLine deepLine() {
        return PgnGame.parse("1. e4 " + "(1. d4 ".repeat(1000) + ")".repeat(1000))
                .mainLine();
    }
}
