package dev.ninesix.api.http;

import io.quarkus.logging.LoggingFilter;
import java.io.IOException;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import org.jboss.resteasy.reactive.server.handlers.PublisherResponseHandler;

/** Closing the connection is how a client stops a batch, but Quarkus would log a line that was on its way then as an error. */
@LoggingFilter(name = "departed-clients")
public final class DepartedClientLogFilter implements Filter {
    @Override
    public boolean isLoggable(LogRecord line) {
        return !(line.getThrown() instanceof IOException
                && PublisherResponseHandler.class.getName().equals(line.getLoggerName()));
    }
}
