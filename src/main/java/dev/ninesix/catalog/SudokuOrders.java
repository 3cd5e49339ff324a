package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves requests for a sudoku. */
final class SudokuOrders {
    private static final List<PuzzleType> OPEN_TYPES = List.of(PuzzleType.ANTI_KNIGHT, PuzzleType.ANTI_KING);

    static Order resolve(PuzzleType asked, PuzzleSpec spec) {
        Catalog.refuseIf(spec.layout() != null, "layout", "only a Shestoku has a layout");
        Catalog.refuseIf(spec.poolStyle() != null, "poolStyle", "only a Shestoku has a pool");
        int size = Objects.requireNonNullElse(spec.size(), 9);
        List<PuzzleType> all = Stream.concat(
                        Stream.of(asked), spec.mixWith().stream().sorted())
                .distinct()
                .toList();

        MixChecker.check(all, size);
        // Every sudoku has a classic's rules, and one with more must not be called a classic.
        List<PuzzleType> types = all.size() == 1
                ? all
                : all.stream().filter(each -> each != PuzzleType.CLASSIC).toList();
        if (types.size() < all.size()) {
            // A type that is left alone has fewer sizes than it has in a mix.
            MixChecker.check(types, size);
        }
        PuzzleType type = types.getFirst();
        List<PuzzleType> mixWith = types.subList(1, types.size());
        if (Boolean.FALSE.equals(spec.unique())) {
            return open(type, mixWith, size, spec);
        }
        List<Difficulty> offered = mixWith.isEmpty() ? type.difficultiesAt(size) : Difficulty.GENERATED;
        Difficulty difficulty = Catalog.choose(type, size, askedDifficulty(types, offered, spec), offered);
        Symmetry usual = type == PuzzleType.CLASSIC ? Symmetry.HALF_TURN : null;
        Symmetry symmetry = spec.symmetry() == null ? usual : spec.symmetry();
        return new Order(
                type, mixWith, size, difficulty, null, null, spec.technique(), symmetry, true, Minutes.ANY, null);
    }

    private static @Nullable Difficulty askedDifficulty(
            List<PuzzleType> types, List<Difficulty> offered, PuzzleSpec spec) {
        Technique technique = spec.technique();
        if (technique == null) {
            return spec.difficulty();
        }
        List<Technique> possible = Arrays.stream(Technique.values())
                .filter(each -> types.stream().anyMatch(type -> type.mayNeed(each)))
                .toList();
        Catalog.refuseIf(
                !possible.contains(technique),
                "technique",
                "no such puzzle needs " + technique.slug() + "; choose from " + Slugged.list(possible));
        Catalog.refuseIf(
                spec.difficulty() != null && spec.difficulty() != technique.tier(),
                "difficulty",
                technique.slug() + " sets the difficulty to " + technique.tier().slug()
                        + "; ask for that, or leave the difficulty out");
        Catalog.refuseIf(
                !offered.contains(technique.tier()),
                "technique",
                technique.slug() + " needs the difficulty " + technique.tier().slug() + ", but this size offers only "
                        + Slugged.list(offered));
        return technique.tier();
    }

    private static Order open(PuzzleType type, List<PuzzleType> mixWith, int size, PuzzleSpec spec) {
        Catalog.refuseIf(
                !OPEN_TYPES.contains(type) || !OPEN_TYPES.containsAll(mixWith),
                "unique",
                "an open sudoku is offered for " + Slugged.list(OPEN_TYPES) + " only");
        Catalog.refuseIf(
                spec.difficulty() != null, "difficulty", "an open puzzle has no grade; leave the difficulty out");
        Catalog.refuseIf(spec.technique() != null, "technique", "an open puzzle has no grade; leave the technique out");
        return new Order(type, mixWith, size, null, null, null, null, Symmetry.ASYMMETRIC, false, Minutes.ANY, null);
    }
}
