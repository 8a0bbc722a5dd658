package example.referee;

import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeControl;
import dev.sissa.chess.pgn.PgnGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** Plays a file of requests, one to a line, against a table. The server restarts before each of them. */
public final class Referee {
    private Referee() {}

    public static void main(String[] args) throws IOException {
        Path saved = Path.of(args[1]);
        LiveOptions online = LiveOptions.defaults().withFreeFirstMoves(true).withAutomaticDraws(true);
        Table.create(saved, LiveGame.start(Game.start(), TimeControl.parse("60+1"), online, Instant.EPOCH));
        for (String request : Files.readAllLines(Path.of(args[0]))) {
            System.out.println(Table.resume(saved).answer(request));
        }

        Table table = Table.resume(saved);
        Optional<Instant> timer = table.live().nextFlagFall();
        if (timer.isPresent()) {
            System.out.println(table.onTimer(timer.get()));
        }
        System.out.print(PgnGame.of(table.live()).withTag("Event", "Club night").toPgn());
    }
}
