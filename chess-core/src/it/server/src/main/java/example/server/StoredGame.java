package example.server;

import dev.sissa.chess.live.LiveGame;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.Index;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.UUID;

/** A game's row in the database. */
@Entity
@Table(indexes = @Index(columnList = "flagFall"))
class StoredGame {
    @Id
    @GeneratedValue
    private UUID id;

    /** Of two requests that have read the same version, only the first can save. */
    @Version
    private Long version;

    /** No live game is larger than 8 MB. JPA's default of 255 bytes would be full after 30 plies. */
    @Column(nullable = false, length = 8 << 20)
    @Convert(converter = Packed.class)
    private LiveGame live;

    /** Lets a query find the games whose time has run out. It is null while no clock runs. */
    private Instant flagFall;

    UUID id() {
        return id;
    }

    LiveGame live() {
        return live;
    }

    void setLive(LiveGame changed) {
        live = changed;
        flagFall = changed.nextFlagFall().orElse(null);
    }

    static class Packed implements AttributeConverter<LiveGame, byte[]> {
        @Override
        public byte[] convertToDatabaseColumn(LiveGame live) {
            return live == null ? null : live.toBytes();
        }

        @Override
        public LiveGame convertToEntityAttribute(byte[] packed) {
            return packed == null ? null : LiveGame.fromBytes(packed);
        }
    }
}
