package dev.ninesix.api.catalog;

import dev.ninesix.api.teaching.StepResponse;
import dev.ninesix.catalog.WorkedExample;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Technique;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A way to reason, which a step may name.")
public record TechniqueResponse(
        String technique,
        @Schema(description = "A name to show.") String name,

        @Schema(description = "The tier that it belongs to.")
        String difficulty,

        @Schema(description = "That of its plainest case, on Sudoku Explainer's scale.")
        double rating,

        String description,

        @Schema(description = "Left out of the list of all techniques.") @Nullable
        TechniqueExample example) {

    public static TechniqueResponse of(Technique technique, @Nullable WorkedExample example) {
        return new TechniqueResponse(
                technique.slug(),
                Language.ENGLISH.title(technique.noun()),
                technique.tier().slug(),
                technique.rating(),
                Language.ENGLISH.paragraph(technique.description()),
                example == null ? null : TechniqueExample.of(example));
    }

    @Schema(description = "A position in a real solve. A hint with this puzzle, board and notes is this step.")
    public record TechniqueExample(
            PuzzleDocument puzzle,
            @Schema(description = PuzzleDocument.CELLS) List<Integer> board,
            List<List<Integer>> notes,
            StepResponse step) {

        private static TechniqueExample of(WorkedExample example) {
            return new TechniqueExample(
                    PuzzleDocument.of(example.puzzle()),
                    PuzzleDocument.values(example.board()),
                    example.notes().values(),
                    StepResponse.of(example.step(), example.puzzle().geometry()));
        }
    }
}
