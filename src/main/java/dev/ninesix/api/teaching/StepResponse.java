package dev.ninesix.api.teaching;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Geometry;
import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(
        name = "Step",
        description =
                "One piece of reasoning. Its premises, its constraints and the bare board force its result, unless it is a trial.")
public record StepResponse(
        String technique,

        @Schema(description = "A few sentences that a player can follow.")
        String explanation,

        @Schema(description = "The cells to highlight.") List<String> cells,
        List<CellValue> placements,
        List<CellValue> eliminations,

        @Schema(description = "What the step knows about each cell that it relies on.")
        List<CellValues> premises,

        @Schema(description = "The indexes of the puzzle's constraints that it uses.")
        List<Integer> constraints,

        @Schema(description = "The cells of each row, column, box or other house that it reasons about.")
        List<List<String>> houses,

        @Schema(description = "For a chain or a wing, its links in order, to draw as arrows.")
        List<StepLink> links) {

    public static List<StepResponse> of(List<Step> steps, Geometry geometry) {
        return steps.stream().map(step -> of(step, geometry)).toList();
    }

    public static StepResponse of(Step step, Geometry geometry) {
        Grounds grounds = step.grounds();
        Function<Entry, CellValue> named = entry -> new CellValue(geometry.name(entry.cell()), entry.value());
        return new StepResponse(
                step.technique().slug(),
                Language.ENGLISH.paragraph(step.explanation()),
                PuzzleDocument.names(step.cells(), geometry),
                step.placements().stream().map(named).toList(),
                step.eliminations().stream().map(named).toList(),
                grounds.premises().stream()
                        .map(premise -> new CellValues(geometry.name(premise.cell()), premise.values()))
                        .toList(),
                grounds.constraints(),
                grounds.houses().stream()
                        .map(house -> PuzzleDocument.names(house, geometry))
                        .toList(),
                grounds.links().stream()
                        .map(link -> new StepLink(named.apply(link.from()), named.apply(link.to()), link.strong()))
                        .toList());
    }

    @Schema(description = "A value in a cell, placed or ruled out.")
    public record CellValue(String cell, int value) {}

    @Schema(description = "A cell holds one of these values. A filled cell has one.")
    public record CellValues(String cell, List<Integer> values) {}

    @Schema(
            description =
                    "A strong link makes its end true when its start is false, and a weak one false when its start is true.")
    public record StepLink(CellValue from, CellValue to, boolean strong) {}
}
