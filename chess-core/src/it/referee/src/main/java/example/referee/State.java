package example.referee;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sissa.chess.Color;
import dev.sissa.chess.live.Ending;
import dev.sissa.chess.live.LiveGame;
import java.time.Instant;
import java.util.List;

/** What the players' screens show. Jackson finds no properties in the library's values, so this record names them. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record State(String fen, List<String> moves, long whiteMillis, long blackMillis, Color drawOffer, String ending) {
    static State of(LiveGame live, Instant now) {
        return new State(
                live.game().position().toFen(),
                live.game().sanMoves(),
                live.remaining(Color.WHITE, now).toMillis(),
                live.remaining(Color.BLACK, now).toMillis(),
                live.game().drawOffer().orElse(null),
                live.ending().map(Ending::description).orElse(null));
    }
}
