package dev.ninesix.api.book;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.book.PageSize;
import dev.ninesix.book.Sheet;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "One page of stored puzzles.")
public record SheetRequest(
        @Schema(minItems = 1, maxItems = Sheet.MOST_PUZZLES) @JsonProperty(required = true)
        List<String> puzzleIds,

        @Schema(
                description = "Earlier puzzles, whose solutions stand in small at the foot.",
                maxItems = Sheet.MOST_PUZZLES)
        @Nullable
        List<String> solutionIds,

        @Schema(
                description = "With none, a single puzzle comes alone, to place in a layout.",
                maxLength = BookRequest.LONGEST_TITLE)
        @Nullable
        String title,

        @Schema(description = BookRequest.PAGE + " The default is `a4`, or the size of a puzzle that comes alone.")
        @Nullable
        String page) {
    public SheetRequest {
        RequestChecks.range("puzzleIds", puzzleIds.size(), 1, Sheet.MOST_PUZZLES);
        RequestChecks.range("solutionIds", solutionIds == null ? null : solutionIds.size(), 0, Sheet.MOST_PUZZLES);
        title = BookRequest.line("title", title);
    }

    @Nullable
    PageSize pageSize() {
        return page == null ? null : PageSize.parse(page);
    }
}
