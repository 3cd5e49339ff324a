package dev.ninesix.api.batch;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.model.Fault;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The fields of generate, and how many.")
public record BatchRequest(
        @JsonUnwrapped GenerateRequest each,

        @Schema(description = "How many puzzles: up to 1,000 unless the operator has set another limit.", minimum = "1")
        int count,

        @Schema(
                description = "The index of the first item. The default is 0.",
                minimum = "0",
                maximum = "" + HIGHEST_OFFSET)
        @Nullable
        Integer offset) {
    public static final int HIGHEST_OFFSET = 1_000_000_000;

    public BatchRequest {
        RequestChecks.storable("seed", each.seed(), GenerateRequest.LONGEST_SEED);
        RequestChecks.range("offset", offset, 0, HIGHEST_OFFSET);
    }

    public void checkCount(int most) {
        if (count > most) {
            throw Fault.TOO_LARGE.at(
                    "/count", "a batch may have " + most + " puzzles, not " + count + "; ask for the rest with offset");
        }
        RequestChecks.range("count", count, 1, most);
    }
}
