package dev.ninesix.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Direction;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        String direction,

        @Schema(description = "The number of a clue that is no total, such as a dot's or a skyscraper's.") @Nullable
        Integer value,

        @Schema(description = "Of a quadruple, `contains` or `candidates`.") @Nullable
        List<Integer> digits,

        @Schema(description = "In place of `cells`, for a clue of several lists of cells.") @Nullable
        List<List<String>> groups,

        @Schema(description = "The ordered pairs of a `pair-table`, 256 at most.") @Nullable
        List<List<Integer>> allowed) {

    public static ConstraintDocument of(Constraint constraint, Geometry geometry) {
        Direction direction = constraint.direction();
        return new ConstraintDocument(
                constraint.kind().slug(),
                unlessEmpty(PuzzleDocument.names(constraint.cells(), geometry)),
                constraint.sum(),
                direction == null ? null : direction.slug(),
                constraint.value(),
                unlessEmpty(constraint.digits()),
                unlessEmpty(constraint.groups().stream()
                        .map(group -> PuzzleDocument.names(group, geometry))
                        .toList()),
                unlessEmpty(constraint.allowed()));
    }

    private static <T> @Nullable List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }

    /** Every other field as text, for the key that a stored puzzle is found by. A new field adds to it only when set. */
    public String besideCells() {
        List<Integer> sorted = digits == null ? null : digits.stream().sorted().toList();
        return sum + "," + direction
                + Stream.of(value, sorted, groups, allowed)
                        .filter(Objects::nonNull)
                        .map(field -> "," + field)
                        .collect(Collectors.joining());
    }
}
