package example.server;

import org.springframework.data.repository.CrudRepository;

interface HeartbeatRepository extends CrudRepository<Heartbeat, Integer> {}
