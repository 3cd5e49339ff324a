package dev.ninesix.api.common;

import dev.ninesix.library.ListingChoice;
import dev.ninesix.runtime.Settings;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Decides whether a generated puzzle goes into the public library. */
@Singleton
public record ListingPolicy(OperatorKey operator, Settings settings) {
    /** Where only the operator may list, anyone else's puzzle is unlisted by default, and asking to list it is refused. */
    public ListingChoice decide(@Nullable Boolean asked, boolean usuallyListed, RoutingContext http) {
        boolean operatorOnly = settings.library().operatorListsOnly();
        String key = http.request().getHeader(OperatorKey.HEADER);
        if (asked == null ? !usuallyListed || (operatorOnly && key == null) : !asked) {
            return ListingChoice.NEVER;
        }
        if (operatorOnly) {
            operator.check(key);
        }
        return ListingChoice.of(asked);
    }
}
