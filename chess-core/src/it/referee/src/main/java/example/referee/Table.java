package example.referee;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sissa.chess.ChessException;
import dev.sissa.chess.live.LiveGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Map;

/** One game of a server: it answers JSON with JSON, and saves the game before each answer. */
final class Table {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Jackson writes the bytes as Base64. */
    record Saved(byte[] game) {}

    private final Path file;
    private LiveGame live;

    private Table(Path file, LiveGame live) {
        this.file = file;
        this.live = live;
    }

    static Table create(Path file, LiveGame live) throws IOException {
        Table table = new Table(file, live);
        table.save(live);
        return table;
    }

    static Table resume(Path file) throws IOException {
        return new Table(
                file,
                LiveGame.fromBytes(JSON.readValue(file.toFile(), Saved.class).game()));
    }

    synchronized LiveGame live() {
        return live;
    }

    synchronized String answer(String json) throws IOException {
        Request request = JSON.readValue(json, Request.class);
        try {
            save(request.carryOut(live));
        } catch (ChessException refused) {
            // The game is immutable, so a refused action has changed nothing.
            return JSON.writeValueAsString(Map.of("refused", refused.explanation()));
        }
        return JSON.writeValueAsString(State.of(live, request.instant()));
    }

    /** For the one timer, which the server sets to {@link LiveGame#nextFlagFall()} after each answer. */
    synchronized String onTimer(Instant now) throws IOException {
        save(live.at(now));
        return JSON.writeValueAsString(State.of(live, now));
    }

    private void save(LiveGame changed) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        JSON.writeValue(draft.toFile(), new Saved(changed.toBytes()));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        live = changed;
    }
}
