package example.server;

import java.time.InstantSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** A server for timed games of chess and its variants. {@link GameController} lists its requests. */
@SpringBootApplication
@EnableScheduling
public class GameServer {
    public static void main(String[] args) {
        SpringApplication.run(GameServer.class, args);
    }

    @Bean
    InstantSource time() {
        return InstantSource.system();
    }
}
