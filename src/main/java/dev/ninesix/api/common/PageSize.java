package dev.ninesix.api.common;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigInteger;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How many items a page of the library or of a leaderboard has. */
@RegisterForReflection
public record PageSize(
        @Schema(
                description = "A page holds at most " + HIGHEST + ".",
                implementation = BigInteger.class,
                minimum = "1",
                defaultValue = "" + USUAL)
        @Nullable
        Integer limit) {
    public static final String CURSOR = "The `nextCursor` of the page before.";

    private static final int USUAL = 20;
    private static final int HIGHEST = 100;

    public PageSize {
        if (limit != null && limit < 1) {
            throw Checks.invalid("limit", "limit is at least 1, not " + limit);
        }
    }

    /** Asking for more than a page holds is no mistake: the rest follows the cursor. */
    public int items() {
        return limit == null ? USUAL : Math.min(limit, HIGHEST);
    }
}
