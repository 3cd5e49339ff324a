package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What can be generated, and the way from a request to an order. */
public final class Catalog {
    private static final List<PuzzleType> TYPES = Arrays.stream(PuzzleType.values())
            .filter(type -> type != PuzzleType.CUSTOM)
            .toList();

    private Catalog() {}

    public static List<PuzzleType> types() {
        return TYPES;
    }

    /** For a format that has rules but no types: the one type whose rules these are, or else {@code custom}. */
    public static PuzzleType naming(List<Constraint> constraints, SquareGrid grid) {
        return TYPES.stream()
                .filter(type -> constraints.containsAll(type.implied())
                        && type.hasSize(grid.size())
                        && constraints.stream()
                                .allMatch(each -> type.recipe().kinds().contains(each.kind())
                                        || type.implied().contains(each)))
                .findFirst()
                .orElse(PuzzleType.CUSTOM);
    }

    /** The types that this one generates with at size 9 and its default difficulty. */
    public static List<PuzzleType> mixesWith(PuzzleType type) {
        return TYPES.stream().filter(other -> Mixes.isOffered(type, other)).toList();
    }

    /**
     * Fills in the defaults.
     *
     * @throws Refusal when no such puzzle can be generated
     */
    public static Order resolve(Wish wish) {
        PuzzleType type = Objects.requireNonNullElse(wish.type(), PuzzleType.CLASSIC);
        if (type == PuzzleType.CUSTOM) {
            throw Fault.NOT_OFFERED.at(
                    "/type",
                    "custom names a puzzle that you send; choose from " + Slugged.list(TYPES)
                            + ", which generate can combine with mixWith");
        }
        return type.resolve(wish);
    }

    /** The asked difficulty if it is offered; with none asked, the offered one nearest to the type's default. */
    static Difficulty choose(PuzzleType type, int size, @Nullable Difficulty asked, List<Difficulty> offered) {
        if (asked == null) {
            int usual = Difficulty.GENERATED.indexOf(type.defaultDifficulty());
            return Collections.min(
                    offered, Comparator.comparingInt(each -> Math.abs(Difficulty.GENERATED.indexOf(each) - usual)));
        }
        if (!offered.contains(asked)) {
            throw Fault.NOT_OFFERED.at(
                    "/difficulty",
                    asked.slug() + " is not offered for " + type.slug() + " at size " + size + "; choose from "
                            + Slugged.list(offered));
        }
        return asked;
    }

    static void refuseIf(boolean refused, String field, String detail) {
        if (refused) {
            throw Fault.NOT_OFFERED.at("/" + field, detail);
        }
    }
}
