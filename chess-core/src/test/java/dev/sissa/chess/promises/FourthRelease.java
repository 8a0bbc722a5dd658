package dev.sissa.chess.promises;

import dev.sissa.chess.Color;
import dev.sissa.chess.Move;
import dev.sissa.chess.Position;
import dev.sissa.chess.Square;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.review.Review;
import dev.sissa.chess.tactics.Material;
import dev.sissa.chess.tactics.PawnStructure;
import dev.sissa.chess.tactics.Tactics;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Values of every kind that 3.0.0 was the first to store, or stored in a new way. That release wrote
 * {@code golden/3.0.0.tsv} from them, so the values may never change.
 */
public final class FourthRelease {
    /** The values of earlier releases whose Java streams and JSON 3.0.0 changed. */
    static final List<String> NEWER_FORMS = List.of("perft options", "warning", "review");

    private FourthRelease() {}

    static Map<String, Object> values() {
        Map<String, Object> older = new HashMap<>(SecondRelease.values());
        older.putAll(ThirdRelease.values());
        Map<String, Object> values = new LinkedHashMap<>();
        NEWER_FORMS.forEach(name -> values.put(name, older.get(name)));

        Position position = Position.fromFen("r3k3/pp6/8/3N4/8/8/4P3/4RK2 w");
        values.put("material", Material.of(position));
        values.put("pawn structure", PawnStructure.of(position));
        values.put("x-ray", Tactics.xRays(position, Color.WHITE).get(0));
        values.put("motif", Tactics.motifs(position, Move.parse("d5c7")).get(0));
        values.put("moves of a piece", position.legalMovesFrom(Square.E2));
        values.put(
                "explained review",
                Review.of(PgnGame.parse("1. f3 e5 {[%eval -0.6]} 2. g4 {[%eval #-1] [%cal Rd8h4]"
                        + " g4 allows mate in 1, starting with Qh4#. [%explained 13d468ef,Rd8h4]} *")));
        values.put("forfeit score", PgnGame.parse("[Result \"1/2-0\"] 1. e4 {First.\n\nSecond.} 1/2-0"));
        values.put(
                "warning of a kind",
                PgnGame.parse("1. e4 e5 2. Nxf3 *").warnings().get(0));
        return values;
    }

    /** Prints the golden file. */
    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, Object> value : values().entrySet()) {
            ThirdRelease.forms(value.getValue())
                    .forEach((form, stored) -> System.out.println(value.getKey() + "\t" + form + "\t" + stored));
        }
    }
}
