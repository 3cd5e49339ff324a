package dev.ninesix.api.solving;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Geometry;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Conflict")
public record ConflictResponse(
        String rule,
        List<String> cells,
        String message,
        @Nullable Integer constraint) {
    /** The fields with which a response lists them. */
    public record Listed(
            List<ConflictResponse> conflicts, @Nullable Boolean truncated) {
        static final Listed NONE = new Listed(List.of(), null);

        static Listed of(Conflicts conflicts, Geometry geometry, Language language) {
            List<ConflictResponse> listed = conflicts.listed().stream()
                    .map(each -> new ConflictResponse(
                            each.rule(),
                            PuzzleDocument.names(each.cells(), geometry),
                            language.paragraph(each.message()),
                            each.constraint()))
                    .toList();
            return new Listed(listed, conflicts.isTruncated() ? true : null);
        }
    }
}
