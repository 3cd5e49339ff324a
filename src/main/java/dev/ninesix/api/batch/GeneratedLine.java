package dev.ninesix.api.batch;

import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Problem;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One item of a generated batch: a puzzle, or why there is none.")
public record GeneratedLine(
        int index,
        @Nullable StoredPuzzleResponse puzzle,
        @Nullable Problem problem) {}
