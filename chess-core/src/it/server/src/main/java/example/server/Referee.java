package example.server;

import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.LiveOptions;
import dev.sissa.chess.live.TimeControl;
import java.time.Instant;
import java.time.InstantSource;
import java.util.UUID;
import java.util.function.BiFunction;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.http.HttpStatus;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.web.server.ResponseStatusException;

/** Keeps the games in the database, and tells them the time. */
@Service
class Referee {
    /** The clocks start once both players have moved, so nobody loses a game that never began. */
    private static final LiveOptions OPTIONS = LiveOptions.defaults().withFreeFirstMoves(true);

    private final GameRepository games;
    private final InstantSource time;

    Referee(GameRepository games, InstantSource time) {
        this.games = games;
        this.time = time;
    }

    UUID start(Position position, TimeControl control) {
        StoredGame stored = new StoredGame();
        stored.setLive(LiveGame.start(Game.startingFrom(position), control, OPTIONS, time.instant()));
        return games.save(stored).id();
    }

    GameView view(UUID id) {
        LiveGame live = game(id);
        return GameView.of(live, now(live));
    }

    LiveGame game(UUID id) {
        return find(id).live();
    }

    /** Throws {@link OptimisticLockingFailureException} if another request has changed the game in the meantime. */
    GameView act(UUID id, BiFunction<LiveGame, Instant, LiveGame> action) {
        StoredGame stored = find(id);
        Instant now = now(stored.live());
        stored.setLive(action.apply(stored.live(), now));
        return GameView.of(games.save(stored).live(), now);
    }

    /** A game refuses an instant before its last action, and the system's clock can step back. */
    private Instant now(LiveGame live) {
        Instant now = time.instant();
        return now.isBefore(live.clock().lastAction()) ? live.clock().lastAction() : now;
    }

    private StoredGame find(UUID id) {
        return games.findById(id)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "there is no such game"));
    }

    @Scheduled(fixedDelay = 200)
    void endGamesOnTime() {
        Instant now = time.instant();
        for (StoredGame stored : games.findByFlagFallLessThanEqual(now)) {
            stored.setLive(stored.live().at(now));
            try {
                games.save(stored);
            } catch (OptimisticLockingFailureException playerWasFirst) {
                // If the flag is still down, the next round finds the game again.
            }
        }
    }
}
