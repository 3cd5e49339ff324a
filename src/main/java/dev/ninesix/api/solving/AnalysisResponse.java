package dev.ninesix.api.solving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.document.ConstraintDocument;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Geometry;
import dev.ninesix.play.Analysis;
import dev.ninesix.play.Analysis.Suggestion;
import dev.ninesix.play.Clash;
import dev.ninesix.play.PuzzleSubset;
import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record AnalysisResponse(
        String outcome,
        boolean exact,
        @Nullable Integer count,
        @Nullable ClashResponse clash,
        @Nullable List<List<Integer>> candidates,
        @Nullable List<SuggestionResponse> suggestions,
        @JsonUnwrapped @Nullable StoredGrade grade,
        @Nullable Redundant redundant) {
    public static AnalysisResponse of(Analysis analysis, Geometry geometry, Language language) {
        PuzzleSubset spare = analysis.redundant();
        List<Suggestion> suggestions = analysis.suggestions();
        Function<Suggestion, SuggestionResponse> shown = each -> SuggestionResponse.of(each, geometry);
        return new AnalysisResponse(
                analysis.outcome().slug(),
                analysis.exact(),
                analysis.count(),
                ClashResponse.of(analysis.clash(), geometry, language),
                analysis.candidates(),
                suggestions == null ? null : suggestions.stream().map(shown).toList(),
                StoredGrade.of(analysis.grade()),
                spare == null
                        ? null
                        : new Redundant(PuzzleDocument.names(spare.givens(), geometry), spare.constraints()));
    }

    public record Redundant(List<String> givens, List<Integer> constraints) {}

    @Schema(name = "Clash")
    public record ClashResponse(List<String> givens, List<Integer> constraints, String explanation) {
        public static @Nullable ClashResponse of(@Nullable Clash clash, Geometry geometry, Language language) {
            return clash == null
                    ? null
                    : new ClashResponse(
                            PuzzleDocument.names(clash.parts().givens(), geometry),
                            clash.parts().constraints(),
                            language.paragraph(clash.explanation()));
        }
    }

    @Schema(name = "Suggestion")
    public record SuggestionResponse(
            @Nullable String cell,
            @Nullable Integer value,
            @Nullable ConstraintDocument constraint,
            @Nullable Integer count) {
        static SuggestionResponse of(Suggestion suggestion, Geometry geometry) {
            Entry given = suggestion.given();
            Constraint clue = suggestion.clue();
            return new SuggestionResponse(
                    given == null ? null : geometry.name(given.cell()),
                    given == null ? null : given.value(),
                    clue == null ? null : ConstraintDocument.of(clue, geometry),
                    suggestion.count());
        }
    }
}
