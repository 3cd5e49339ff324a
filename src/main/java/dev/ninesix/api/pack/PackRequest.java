package dev.ninesix.api.pack;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.document.Binder;
import dev.ninesix.model.Fault;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A pack of up to " + PackRequest.MOST_PUZZLES + " puzzles.")
public record PackRequest(
        @Schema(maxLength = LONGEST_TITLE) @JsonProperty(required = true)
        String title,

        @Schema(description = "Gives the same puzzles again. The default is a random one.", maxLength = LONGEST_SEED)
        @Binder.TextOrNumber
        @Nullable
        String seed,

        @Schema(minItems = 1, maxItems = MOST_SECTIONS) @JsonProperty(required = true)
        List<PackSectionRequest> sections) {
    static final int MOST_PUZZLES = 500;
    private static final int MOST_SECTIONS = 50;
    private static final int LONGEST_TITLE = 100;

    /** It leaves room for a section's number in the seed of a batch. */
    private static final int LONGEST_SEED = 60;

    public PackRequest {
        RequestChecks.legible("title", title, LONGEST_TITLE);
        RequestChecks.storable("seed", seed, LONGEST_SEED);
        RequestChecks.range("sections", sections.size(), 1, MOST_SECTIONS);
        long puzzles = sections.stream().mapToLong(PackSectionRequest::length).sum();
        if (puzzles > MOST_PUZZLES) {
            throw Fault.TOO_LARGE.at("/sections", "a pack may have " + MOST_PUZZLES + " puzzles, not " + puzzles);
        }
    }

    @Schema(description = "Send either `generate` with `count`, or `puzzleIds`.")
    public record PackSectionRequest(
            @Schema(maxLength = LONGEST_TITLE) @Nullable String title,

            @Schema(description = "Its puzzles are put in the order of their `minutes`.") @Nullable
            GenerateRequest generate,

            @Schema(minimum = "1") @Nullable Integer count,

            @Schema(description = "Stored puzzles, in this order.") @Nullable
            List<String> puzzleIds) {

        public PackSectionRequest {
            RequestChecks.legible("title", title, LONGEST_TITLE);
            if ((generate == null) == (puzzleIds == null || puzzleIds.isEmpty())) {
                throw RequestChecks.invalid("generate", "a section has either generate or puzzleIds");
            }
            if ((generate == null) != (count == null) || (count != null && count < 1)) {
                throw RequestChecks.invalid("count", "count is at least 1, and goes with generate and only with it");
            }
        }

        List<String> ids() {
            return Objects.requireNonNullElse(puzzleIds, List.of());
        }

        int length() {
            return count == null ? ids().size() : count;
        }
    }
}
