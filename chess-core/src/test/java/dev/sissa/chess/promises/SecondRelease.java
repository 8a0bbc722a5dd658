package dev.sissa.chess.promises;

import dev.sissa.chess.Color;
import dev.sissa.chess.Fen;
import dev.sissa.chess.Mark;
import dev.sissa.chess.MarkColor;
import dev.sissa.chess.Move;
import dev.sissa.chess.PawnPassing;
import dev.sissa.chess.PawnRules;
import dev.sissa.chess.Position;
import dev.sissa.chess.RepetitionKey;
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
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Algebraic;
import dev.sissa.chess.notation.San;
import dev.sissa.chess.opening.Opening;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.perft.PerftOptions;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnDate;
import dev.sissa.chess.pgn.PgnFormat;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.pgn.PgnLine;
import dev.sissa.chess.pgn.PgnOptions;
import dev.sissa.chess.pgn.PgnWarning;
import dev.sissa.chess.proof.ForcedMate;
import dev.sissa.chess.proof.Helpmate;
import dev.sissa.chess.proof.PerpetualCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Values of every kind that 1.1.0 was the first to store. That release wrote {@code golden/1.1.0.tsv} from
 * them, so the values may never change.
 */
public final class SecondRelease {
    private static final Instant START = Instant.parse("2026-01-01T12:00:00.123456789Z");

    private SecondRelease() {}

    static Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        addRules(values);
        addLiveGames(values);
        addRecords(values);
        addTools(values);
        values.putAll(new TreeMap<>(EngineValues.all()));
        return values;
    }

    private static void addRules(Map<String, Object> values) {
        Position checks = Position.fromFen("6k1/6p1/8/7Q/8/8/rr6/6K1 w");
        Position mateInOne = Position.fromFen("k7/8/1K6/8/8/8/8/7R w");
        values.put("legal moves", Position.initial().legalMoves());
        values.put("key", Position.initial().repetitionKey());
        values.put(
                "key with a capture in passing",
                San.play(Position.initial(), "e4 a6 e5 d5").repetitionKey());
        values.put("setup", Fen.parse("4k3/8/8/8/8/8/8/3K3R b KCq e6 3 9"));
        values.put("empty setup", Setup.empty().withEnPassantSquare(Square.A1));
        values.put("pawn rules", PawnRules.of(PawnPassing.FREE, true));
        values.put("rulebook", Rulebook.encyclopedie().withForcedMateBudget(9));
        values.put(
                "by placement",
                Game.start(Rulebook.classic().withRepetitionByPlacement(true)).play("e4"));
        values.put(
                "with endgames",
                Game.start(Rulebook.classic().withBuiltInEndgames(true)).play("e4"));
        values.put(
                "without endgames",
                Game.start(Rulebook.classic().withBuiltInEndgames(false)).play("e4"));
        values.put("forced mate", ForcedMate.prove(mateInOne, Color.WHITE, 1, 1000));
        values.put("helpmate", Helpmate.prove(mateInOne, Color.WHITE, 1000));
        values.put("perpetual check", PerpetualCheck.prove(checks, 1000));
    }

    private static void addLiveGames(Map<String, Object> values) {
        LiveOptions online = LiveOptions.defaults()
                .withAutomaticDraws(true)
                .withClaimsByEitherPlayer(true)
                .withFreeFirstMoves(true)
                .withIncrementInAdvance(true);
        TimeControl odds = TimeControl.parse("2/60+1:30d5 vs 90+2");
        LiveGame running = opened(odds, LiveOptions.defaults());
        Instant later = START.plusSeconds(20);
        values.put("running", running);
        values.put("online", opened(TimeControl.parse("180+2"), online));
        values.put("hourglass", opened(TimeControl.parse("*60"), LiveOptions.defaults()));
        values.put("untimed", opened(TimeControl.none(), LiveOptions.defaults()));
        values.put(
                "paused with proposals",
                running.addTime(Color.BLACK, Duration.ofSeconds(15), later)
                        .offerDraw(Color.WHITE, later)
                        .proposeTakeBack(Color.WHITE, later)
                        .pause(later));
        values.put("flag fall", running.at(START.plusSeconds(900)));
        values.put("aborted", running.abort(later));
        values.put("forfeited", running.forfeit(Color.WHITE, later));
        values.put("adjudicated", running.adjudicate("1/2-1/2", later));
        values.put("clock", running.clock());
        values.put("live options", online);
        values.put("time control", odds);
        values.put("period", odds.periods(Color.WHITE).get(0));
        Ending ending = running.resign(Color.BLACK, later).ending().orElseThrow();
        values.put("ending", ending);
        values.put("termination", ending.termination());
    }

    private static LiveGame opened(TimeControl control, LiveOptions options) {
        return LiveGame.start(Game.start(), control, options, START)
                .apply(Color.WHITE, Move.parse("e2e4"), START.plusMillis(1500))
                .apply(Color.BLACK, Move.parse("c7c5"), START.plusSeconds(4))
                .apply(Color.WHITE, Move.parse("g1f3"), START.plusSeconds(11));
    }

    private static void addRecords(Map<String, Object> values) {
        PgnLine study = ((PgnGame) FirstRelease.values().get("study")).mainLine();
        values.put("line", study);
        values.put("node", study.nodes().get(2));
        values.put("mark", new Mark(Square.E2, Square.E4, MarkColor.RED));
        values.put("centipawns", new Evaluation.Centipawns(-30));
        values.put("mate score", new Evaluation.Mate(2));
        values.put(
                "reading options",
                PgnOptions.defaults()
                        .withCharset(StandardCharsets.ISO_8859_1)
                        .withLanguage(Locale.GERMAN)
                        .withParagraphs(false));
        values.put("writing format", PgnFormat.defaults().withNags(false));
        values.put("warning", new PgnWarning(1, 2, "a", "b"));
        values.put("date", PgnDate.parse("1972.07.??"));
        values.put("cursor", PgnGame.parse("1. e4 (1. d4) *").cursor().play("d4 d5"));
        values.put("opening", Opening.byEco("C60").get(0));
    }

    private static void addTools(Map<String, Object> values) {
        Position checks = Position.fromFen("6k1/6p1/8/7Q/8/8/rr6/6K1 w");
        values.put("standard notation", Algebraic.standard());
        values.put(
                "long Russian notation",
                Algebraic.of(Locale.forLanguageTag("ru")).withLongForm(true));
        values.put(
                "diagram",
                Diagram.of(checks)
                        .withLastMove(Move.parse("h1h5"))
                        .withCheck(Square.G1)
                        .withArrow(Square.H5, Square.E8)
                        .withOrientation(Color.BLACK));
        values.put("book move", new BookMove(Move.parse("e2e4"), 3));
        values.put("book recipe", new BookRecipe(9, 2, 1, 0));
        values.put("book entry", new BookEntry(checks, Move.parse("h5e8"), 2));
        values.put("breakdown", Perft.breakdown(checks, 2));
        values.put("perft options", PerftOptions.defaults().withThreads(3));
    }

    static Map<String, String> forms(Object value) throws IOException {
        Map<String, String> forms = FirstRelease.forms(value);
        if (value instanceof LiveGame live) {
            forms.put("live", HexFormat.of().formatHex(live.toBytes()));
        } else if (value instanceof RepetitionKey key) {
            forms.put("key", HexFormat.of().formatHex(key.toBytes()));
        } else if (value instanceof TimeControl control) {
            forms.put("control", control.toString());
        }
        return forms;
    }

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, Object> value : values().entrySet()) {
            forms(value.getValue())
                    .forEach((form, stored) -> System.out.println(value.getKey() + "\t" + form + "\t" + stored));
        }
    }
}
