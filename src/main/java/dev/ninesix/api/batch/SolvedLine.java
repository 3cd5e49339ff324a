package dev.ninesix.api.batch;

import dev.ninesix.api.common.ReadingWarnings;
import dev.ninesix.api.http.Problem;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One item of a solved batch: an outcome, or why there is none.")
@SuppressWarnings("ArrayRecordComponent") // Boxed digits take as long to write as a classic takes to solve.
public record SolvedLine(
        int index,
        @Nullable String outcome,
        int @Nullable [] solution,
        @Nullable Problem problem,

        @Schema(description = ReadingWarnings.MEANING) @Nullable
        List<String> warnings) {}
