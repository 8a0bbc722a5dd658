package dev.sissa.chess.promises;

import dev.sissa.chess.CastlingSide;
import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Setup;
import dev.sissa.chess.Square;
import dev.sissa.chess.SquareSet;
import dev.sissa.chess.Variant;
import dev.sissa.chess.diagram.Diagram;
import dev.sissa.chess.engine.EngineValues;
import dev.sissa.chess.game.DrawReason;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.game.Outcome;
import dev.sissa.chess.game.WinReason;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.notation.Epd;
import dev.sissa.chess.pgn.Evaluation;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.review.Review;
import dev.sissa.chess.testing.Serialization;
import java.io.IOException;
import java.time.Instant;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Values of every kind that 2.0.0 was the first to store, or stored in a new way. That release wrote
 * {@code golden/2.0.0.tsv} from them, so the values may never change.
 */
public final class ThirdRelease {
    /** The values of 1.1.0 whose Java streams 2.0.0 changed. */
    static final List<String> NEWER_STREAMS = List.of(
            "mark",
            "diagram",
            "mate score",
            "EngineScore",
            "SearchLine",
            "SearchResult",
            "SearchLimit",
            "Check",
            "Spin",
            "Combo",
            "Text",
            "Button");

    private ThirdRelease() {}

    static Map<String, Object> values() {
        Map<String, Object> values = new LinkedHashMap<>();
        Map<String, Object> older = SecondRelease.values();
        NEWER_STREAMS.forEach(name -> values.put(name, older.get(name)));
        addPositions(values);
        addGames(values);
        values.put("mated", new Evaluation.Mate(0, Color.BLACK));
        values.put("review", Review.of(PgnGame.parse("1. e4 {[%eval 0.2] [%emt 0:00:02]} f6 {[%eval 1.9]} *")));
        values.put("full search line", EngineValues.lineWithEveryFigure());
        return values;
    }

    private static void addPositions(Map<String, Object> values) {
        Position crazyhouse = Position.fromFen(Variant.CRAZYHOUSE, "1n2k3/P7/8/8/8/8/8/4K2R~[Np] w K");
        values.put("square", Square.E4);
        values.put("drop", Move.parse("N@f3"));
        values.put("promotion to a king", Move.parse("a7a8k"));
        values.put("change", crazyhouse.changes(Move.parse("a7b8q")).get(0));
        values.put("pockets", crazyhouse);
        values.put("checks given", Position.fromFen(Variant.THREE_CHECK, "4k3/8/8/8/8/8/8/4K2R w K - 1+2 0 9"));
        values.put("setup with pockets", crazyhouse.toSetup());
        values.put("setup that no FEN tells", staleRightsThatLookLikeChess960());
        values.put("test position of a variant", Epd.of(crazyhouse).with("bm", "N@f6+"));
        values.put("diagram in colours", Diagram.of(crazyhouse).withSquareColors("#eeeed2", "#769656"));
        for (Variant variant : Variant.values()) {
            values.put(variant.name(), variant);
            values.put("start of " + variant, Position.initial(variant));
        }
    }

    private static void addGames(Map<String, Object> values) {
        Game atomic = Game.startingFrom(Position.initial(Variant.ATOMIC)).play("Nf3 a6 Ne5 a5");
        Game drops = Game.startingFrom(Position.initial(Variant.CRAZYHOUSE)).play("e4 d5 exd5 Qxd5 @e4 @e5");
        Game opened = Game.start().play("e4 e5");
        LiveGame live = LiveGame.start(opened, TimeControl.parse("60+1"), Instant.EPOCH);
        values.put("key of a variant", atomic.position().repetitionKey());
        values.put("key with pockets", drops.atPly(4).position().repetitionKey());
        values.put("game with drops", drops);
        values.put("record with drops", PgnGame.of(drops.resign(Color.WHITE)));
        values.put(
                "explosion",
                LiveGame.start(atomic, TimeControl.parse("60+1"), Instant.EPOCH)
                        .apply(Color.WHITE, "Nxf7", Instant.ofEpochSecond(2)));
        values.put("double forfeit", new Outcome.DoubleForfeit());
        values.put("no result", new Outcome.NoResult());
        values.put("unexplained win", opened.withOutcome(new Outcome.Win(Color.BLACK, WinReason.UNKNOWN)));
        values.put("unexplained draw", opened.withOutcome(new Outcome.Draw(DrawReason.UNKNOWN)));
        values.put("abandoned game", live.abandon(Color.WHITE, Instant.EPOCH).game());
        values.put("aborted game", live.abort(Instant.EPOCH).game());
        values.put("record of a double forfeit", PgnGame.of(live.forfeitBoth(Instant.EPOCH)));
    }

    private static Setup staleRightsThatLookLikeChess960() {
        Setup setup = Position.chess960(0).toSetup().withCastlingRooks(SquareSet.empty());
        for (Color color : Color.values()) {
            for (CastlingSide side : CastlingSide.values()) {
                setup = setup.withCastlingRight(color, side);
            }
        }
        return setup;
    }

    static Map<String, String> forms(Object value) throws IOException {
        if (!(value instanceof Position position) || position.variant() == Variant.STANDARD) {
            return SecondRelease.forms(value);
        }
        Map<String, String> forms = new LinkedHashMap<>();
        forms.put("position", HexFormat.of().formatHex(position.toBytes()));
        forms.put("variant-fen", position.variant() + " " + position.toFen());
        forms.put("stream", HexFormat.of().formatHex(Serialization.write(position)));
        return forms;
    }

    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, Object> value : values().entrySet()) {
            forms(value.getValue())
                    .forEach((form, stored) -> System.out.println(value.getKey() + "\t" + form + "\t" + stored));
        }
    }
}
