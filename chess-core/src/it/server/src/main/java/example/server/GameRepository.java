package example.server;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.data.repository.CrudRepository;

interface GameRepository extends CrudRepository<StoredGame, UUID> {
    List<StoredGame> findByFlagFallNotNull();

    List<StoredGame> findByFlagFallLessThanEqual(Instant now);
}
