package dev.ninesix.drill;

import io.vertx.core.json.JsonObject;
import java.net.http.HttpHeaders;
import java.time.Duration;

/** A whole response, and how long it took. */
public record Reply(int status, HttpHeaders headers, String body, Duration time) {
    public JsonObject json() {
        return new JsonObject(body);
    }

    String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    /** The status of a success; the status and code of a problem document, which must say when to retry if it can. */
    String verdict() {
        if (status < 400) {
            return "" + status;
        }
        if (!header("Content-Type").startsWith("application/problem+json")) {
            return status + " without a problem document";
        }
        boolean mustSayWhen = status == 429 || status == 503;
        return status + " " + json().getString("code")
                + (mustSayWhen && header("Retry-After").isEmpty() ? " without Retry-After" : "");
    }
}
