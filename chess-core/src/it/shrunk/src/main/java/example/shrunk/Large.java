package example.shrunk;

import dev.sissa.chess.Position;
import dev.sissa.chess.Variant;
import dev.sissa.chess.diagram.Diagram;
import dev.sissa.chess.opening.Opening;
import dev.sissa.chess.perft.Perft;
import dev.sissa.chess.pgn.PgnGame;
import dev.sissa.chess.review.Review;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** Also reads and writes PGN, counts moves, and sends many kinds of value through Jackson. */
public final class Large {
    private Large() {}

    public static void main(String[] args) throws Exception {
        Small.main(args);
        System.out.println(Perft.count(Position.initial(), 3));
        PgnGame record = PgnGame.parse("""
                [TimeControl "60+1"] [Termination "Time forfeit"]
                1. e4 {[%clk 0:00:58] [%eval 0.2]} e5 $1 {[%clk 0:00:59] [%eval 0.3]} (1... c5) 0-1""");
        System.out.print(record.toPgn());

        Position position = record.toGame().position();
        JsonMapper mapper = new JsonMapper();
        for (Object value : List.of(
                record,
                record.mainLine(),
                record.cursor(),
                record.toLiveGame(),
                record.toLiveGame().game().outcome().orElseThrow(),
                record.toGame().rulebook(),
                Review.of(record),
                Opening.reachedIn(record.toGame().positions()).orElseThrow(),
                Diagram.of(position),
                position.occupied(),
                Position.initial(Variant.CRAZYHOUSE))) {
            String json = mapper.writeValueAsString(value);
            System.out.println(mapper.readValue(json, value.getClass()).equals(value) + " " + json);
            Small.printStream(value);
        }
    }
}
