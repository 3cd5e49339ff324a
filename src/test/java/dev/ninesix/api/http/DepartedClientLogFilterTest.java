package dev.ninesix.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.jboss.resteasy.reactive.server.handlers.PublisherResponseHandler;
import org.junit.jupiter.api.Test;

class DepartedClientLogFilterTest {
    @Test
    void onlyAStreamsBrokenConnectionIsLeftOutOfTheLog() {
        assertThat(isLogged(PublisherResponseHandler.class, new IOException("Broken pipe")))
                .isFalse();
        assertThat(isLogged(PublisherResponseHandler.class, new IllegalStateException("a bug")))
                .isTrue();
        assertThat(isLogged(ProblemMapper.class, new IOException("a full disk")))
                .isTrue();
    }

    private static boolean isLogged(Class<?> logger, Throwable failure) {
        LogRecord line = new LogRecord(Level.SEVERE, "failed");
        line.setLoggerName(logger.getName());
        line.setThrown(failure);
        return new DepartedClientLogFilter().isLoggable(line);
    }
}
