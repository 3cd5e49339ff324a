package dev.ninesix.api.batch;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes items on the threads that made them, so that the event loop only passes bytes on. */
@Singleton
final class Lines {
    private final ObjectMapper json;

    Lines(ObjectMapper json) {
        this.json = json;
    }

    /** {@code opening} says that the first of these is the first of the batch. */
    byte[] write(List<? extends Record> items, boolean opening, Framing framing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            for (int i = 0; i < items.size(); i++) {
                String lead = (i == 0 ? "" : "\n") + framing.lead(opening && i == 0);
                bytes.writeBytes(lead.getBytes(StandardCharsets.US_ASCII));
                bytes.writeBytes(json.writeValueAsBytes(items.get(i)));
            }
        } catch (JsonProcessingException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }
}
