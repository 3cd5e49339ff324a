package dev.ninesix.api.solving;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Geometry;
import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(name = "Step")
public record StepResponse(
        String technique,
        String explanation,
        List<String> cells,
        List<CellValue> placements,
        List<CellValue> eliminations,
        List<CellValues> premises,
        List<Integer> constraints,
        List<List<String>> houses,
        List<StepLink> links) {
    public static List<StepResponse> of(List<Step> steps, Geometry geometry, Language language) {
        return steps.stream().map(step -> of(step, geometry, language)).toList();
    }

    public static StepResponse of(Step step, Geometry geometry, Language language) {
        Grounds grounds = step.grounds();
        Function<Entry, CellValue> named = entry -> new CellValue(geometry.name(entry.cell()), entry.value());
        Function<Grounds.Premise, CellValues> held = each -> new CellValues(geometry.name(each.cell()), each.values());
        Function<List<Cell>, List<String>> names = cells -> PuzzleDocument.names(cells, geometry);
        return new StepResponse(
                step.technique().slug(),
                language.paragraph(step.explanation()),
                names.apply(step.cells()),
                step.placements().stream().map(named).toList(),
                step.eliminations().stream().map(named).toList(),
                grounds.premises().stream().map(held).toList(),
                grounds.constraints(),
                grounds.houses().stream().map(names).toList(),
                grounds.links().stream()
                        .map(link -> new StepLink(named.apply(link.from()), named.apply(link.to()), link.strong()))
                        .toList());
    }

    public record CellValue(String cell, int value) {}

    public record CellValues(String cell, List<Integer> values) {}

    public record StepLink(CellValue from, CellValue to, boolean strong) {}
}
