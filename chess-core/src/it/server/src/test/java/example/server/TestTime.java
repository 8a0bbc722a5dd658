package example.server;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.web.context.request.RequestContextHolder;

/** A time that passes only when the test says so, and at which requests can be made to wait for each other. */
final class TestTime implements InstantSource {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2026-01-01T12:00:00Z"));
    private volatile CountDownLatch meeting = new CountDownLatch(0);

    void advance(long millis) {
        now.updateAndGet(instant -> instant.plusMillis(millis));
    }

    /** A request reads the time between loading a game and saving it, so these requests all load the same version. */
    void holdUntilThereAre(int requests) {
        meeting = new CountDownLatch(requests);
    }

    @Override
    public Instant instant() {
        if (RequestContextHolder.getRequestAttributes() != null) {
            meeting.countDown();
            try {
                if (!meeting.await(60, TimeUnit.SECONDS)) {
                    throw new IllegalStateException("The other request never came");
                }
            } catch (InterruptedException interrupt) {
                throw new IllegalStateException(interrupt);
            }
        }
        return now.get();
    }
}
