package example.server;

import dev.sissa.chess.Position;
import dev.sissa.chess.game.Game;
import dev.sissa.chess.live.LiveGame;
import dev.sissa.chess.live.TimeControl;
import jakarta.annotation.PostConstruct;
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
    private final GameRepository games;
    private final InstantSource time;

    Referee(GameRepository games, InstantSource time) {
        this.games = games;
        this.time = time;
    }

    UUID start(Position position, TimeControl control) {
        StoredGame stored = new StoredGame();
        stored.setLive(LiveGame.start(Game.startingFrom(position), control, time.instant()));
        return games.save(stored).id();
    }

    LiveGame game(UUID id) {
        return find(id).live();
    }

    /** Throws {@link OptimisticLockingFailureException} if another request has changed the game in the meantime. */
    LiveGame act(UUID id, BiFunction<LiveGame, Instant, LiveGame> action) {
        StoredGame stored = find(id);
        // The time is read after the game, so that it is not earlier than the game's last action.
        stored.setLive(action.apply(stored.live(), time.instant()));
        return games.save(stored).live();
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

    /** Nobody loses on time because the server was down: each clock goes on from the game's last action. */
    @PostConstruct
    void giveBackDowntime() {
        for (StoredGame stored : games.findByFlagFallNotNull()) {
            LiveGame live = stored.live();
            stored.setLive(live.afterDowntime(live.clock().lastAction(), time.instant()));
            games.save(stored);
        }
    }
}
