package dev.ninesix.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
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

        @Schema(description = "Of a cage, where it is optional, or of a sandwich.") @Nullable
        Integer sum,

        @Schema(description = "Of a diagonal: `main` starts at R1C1, and `anti` is the other.") @Nullable
        String direction) {

    public static ConstraintDocument of(Constraint constraint, Geometry geometry) {
        String kind = constraint.kind().slug();
        List<String> cells = constraint.cells().isEmpty() ? null : PuzzleDocument.names(constraint.cells(), geometry);
        ConstraintDocument plain = new ConstraintDocument(kind, cells, null, null);
        return switch (constraint) {
            case Cage cage -> new ConstraintDocument(kind, cells, cage.sum(), null);
            case Sandwich sandwich -> new ConstraintDocument(kind, cells, sandwich.sum(), null);
            case Diagonal diagonal ->
                new ConstraintDocument(kind, null, null, diagonal.direction().slug());
            case PairRule rule -> plain;
            case Region region -> plain;
            case Jigsaw region -> plain;
            case Renban group -> plain;
            case Parity marks -> plain;
            case Thermo thermo -> plain;
            case Arrow arrow -> plain;
            case Connector connector -> plain;
        };
    }
}
