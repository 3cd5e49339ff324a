package dev.ninesix.api.response;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.logic.Step;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Geometry;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@RegisterForReflection
@Schema(name = "Step", description = "One piece of reasoning.")
public record StepResponse(
        String technique,

        @Schema(description = "A sentence that a player can follow.")
        String explanation,

        @Schema(description = "The cells to highlight.") List<String> cells,
        List<CellValue> placements,
        List<CellValue> eliminations) {

    static List<StepResponse> of(List<Step> steps, Geometry geometry) {
        return steps.stream()
                .map(step -> new StepResponse(
                        step.technique().slug(),
                        step.explanation(),
                        PuzzleDocument.names(step.cells(), geometry),
                        named(step.placements(), geometry),
                        named(step.eliminations(), geometry)))
                .toList();
    }

    private static List<CellValue> named(List<Entry> entries, Geometry geometry) {
        return entries.stream()
                .map(entry -> new CellValue(geometry.name(entry.cell()), entry.value()))
                .toList();
    }

    @RegisterForReflection
    @Schema(description = "A value in a cell, placed or ruled out.")
    public record CellValue(String cell, int value) {}
}
