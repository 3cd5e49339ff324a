package dev.ninesix.challenge;

import io.quarkus.test.junit.QuarkusMock;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Stands still, in place of the service's own clock, until it is moved. */
final class SetClock extends Clock {
    private volatile Instant now;

    private SetClock(Instant now) {
        this.now = now;
    }

    /** For the rest of the test. Choose the past, or what the test stores will be the newest in the library for good. */
    static SetClock installedAt(String time) {
        SetClock clock = new SetClock(Instant.parse(time));
        QuarkusMock.installMockForType(clock, Clock.class);
        return clock;
    }

    void set(String time) {
        now = Instant.parse(time);
    }

    void advance(long millis) {
        now = instant().plusMillis(millis);
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.fixed(now, zone);
    }
}
