package dev.ninesix.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Direction;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One flat shape for every kind of constraint, so that a new kind never breaks a generated client. */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Constraint", description = "One listed rule. Its kind decides which other fields it has.")
public record ConstraintDocument(
        String kind,

        @Schema(description = "In line order, bulb or circle first. A rule on the whole grid has none.") @Nullable
        List<String> cells,

        @Schema(description = "The total of a clue that has one. A cage may do without.") @Nullable
        Integer sum,

        @Schema(description = "Of a diagonal: `main` starts at R1C1, and `anti` is the other.") @Nullable
        String direction) {

    public static ConstraintDocument of(Constraint constraint, Geometry geometry) {
        Direction direction = constraint.direction();
        return new ConstraintDocument(
                constraint.kind().slug(),
                constraint.cells().isEmpty() ? null : PuzzleDocument.names(constraint.cells(), geometry),
                constraint.sum(),
                direction == null ? null : direction.slug());
    }

    /** Every other field as text, for the key that a stored puzzle is found by. A new field adds to it only when set. */
    public String besideCells() {
        return sum + "," + direction;
    }
}
