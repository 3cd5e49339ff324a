package dev.ninesix.api.common;

import dev.ninesix.library.ListingChoice;
import dev.ninesix.runtime.Settings;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Decides whether a generated puzzle goes into the public library. */
@Singleton
public final class ListingPolicy {
    private final OperatorKey operator;
    private final boolean operatorOnly;

    ListingPolicy(OperatorKey operator, Settings settings) {
        this.operator = operator;
        operatorOnly = settings.library().operatorListsOnly();
    }

    /** Where only the operator may list, anyone else's puzzle is unlisted by default, and asking to list it is refused. */
    public ListingChoice decide(@Nullable Boolean asked, boolean usuallyListed, RoutingContext http) {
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
