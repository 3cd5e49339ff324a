package dev.ninesix.api.common;

import dev.ninesix.runtime.Settings;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whether a generated puzzle goes into the public library, which shows everyone its seed. */
@Singleton
public final class ListingPolicy {
    private final Operator operator;
    private final boolean operatorOnly;

    ListingPolicy(Operator operator, Settings settings) {
        this.operator = operator;
        operatorOnly = settings.library().operatorListsOnly();
    }

    /** Where only the operator may list, anyone else's puzzle is unlisted by default, and asking to list it is refused. */
    public boolean decide(@Nullable Boolean asked, boolean usual, RoutingContext http) {
        boolean listed = Objects.requireNonNullElse(asked, usual);
        if (listed && operatorOnly) {
            String key = http.request().getHeader(Operator.HEADER);
            if (asked == null && key == null) {
                return false;
            }
            operator.check(key);
        }
        return listed;
    }
}
