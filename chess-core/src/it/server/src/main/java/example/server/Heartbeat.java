package example.server;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** The database's one row that tells when the server was last known to be up. */
@Entity
class Heartbeat {
    static final int ID = 1;

    @Id
    private int id = ID;

    private Instant lastAlive;

    static Heartbeat at(Instant now) {
        Heartbeat beat = new Heartbeat();
        beat.lastAlive = now;
        return beat;
    }

    Instant lastAlive() {
        return lastAlive;
    }
}
