package example.server;

import dev.sissa.chess.live.LiveGame;
import jakarta.annotation.PostConstruct;
import java.time.Instant;
import java.time.InstantSource;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sees to it that the players are charged for the time that the server was up, and for none while it was down. */
@Component
class Downtime {
    private final GameRepository games;
    private final HeartbeatRepository heartbeats;
    private final InstantSource time;

    Downtime(GameRepository games, HeartbeatRepository heartbeats, InstantSource time) {
        this.games = games;
        this.heartbeats = heartbeats;
        this.time = time;
    }

    /** After a crash the last beat is a little old, so the player to move gains up to a second. */
    @Scheduled(fixedDelay = 1000)
    @EventListener(ContextClosedEvent.class)
    synchronized void beat() {
        heartbeats.save(Heartbeat.at(time.instant()));
    }

    /** This runs before the first beat, request or check of the flags. */
    @PostConstruct
    void giveBack() {
        Instant lastAlive =
                heartbeats.findById(Heartbeat.ID).map(Heartbeat::lastAlive).orElse(Instant.MIN);
        for (StoredGame stored : games.findByFlagFallNotNull()) {
            LiveGame live = stored.live();
            stored.setLive(live.afterDowntime(lastAlive, time.instant()));
            games.save(stored);
        }
    }
}
