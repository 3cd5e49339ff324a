package dev.ninesix.catalog;

import static dev.ninesix.catalog.PuzzleType.ANTI_KING;
import static dev.ninesix.catalog.PuzzleType.ANTI_KNIGHT;
import static dev.ninesix.catalog.PuzzleType.DIAGONAL;
import static dev.ninesix.catalog.PuzzleType.HYPER;
import static dev.ninesix.catalog.PuzzleType.KROPKI;
import static dev.ninesix.catalog.PuzzleType.NON_CONSECUTIVE;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Which rules cannot go together, so that they are refused without a search. */
final class Mixes {
    private record NoGrid(int size, List<PuzzleType> rules) {
        NoGrid(int size, PuzzleType... rules) {
            this(size, List.of(rules));
        }
    }

    private static final List<NoGrid> NO_GRID = List.of(
            new NoGrid(4, ANTI_KING),
            new NoGrid(4, NON_CONSECUTIVE),
            new NoGrid(4, DIAGONAL, ANTI_KNIGHT),
            new NoGrid(6, DIAGONAL, ANTI_KNIGHT),
            new NoGrid(6, DIAGONAL, ANTI_KING),
            new NoGrid(6, DIAGONAL, NON_CONSECUTIVE),
            new NoGrid(6, ANTI_KNIGHT, ANTI_KING),
            new NoGrid(6, ANTI_KNIGHT, NON_CONSECUTIVE),
            new NoGrid(6, ANTI_KING, NON_CONSECUTIVE),
            new NoGrid(9, HYPER, NON_CONSECUTIVE),
            new NoGrid(9, DIAGONAL, ANTI_KNIGHT, ANTI_KING),
            new NoGrid(9, DIAGONAL, ANTI_KNIGHT, NON_CONSECUTIVE),
            new NoGrid(9, DIAGONAL, ANTI_KING, NON_CONSECUTIVE),
            new NoGrid(9, HYPER, ANTI_KNIGHT, DIAGONAL),
            new NoGrid(9, HYPER, ANTI_KNIGHT, ANTI_KING));

    private static final List<PuzzleType> NEVER_MIXED = List.of(PuzzleType.SHESTOKU, PuzzleType.CUSTOM);

    private Mixes() {}

    static boolean isOffered(PuzzleType type, PuzzleType other) {
        return other != type
                && type != PuzzleType.CLASSIC
                && other != PuzzleType.CLASSIC
                && objection(List.of(type, other), 9).isEmpty();
    }

    /** @throws Refusal when the types make no puzzle together at this size */
    static void check(List<PuzzleType> types, int size) {
        Catalog.refuseIf(
                !SquareGrid.sizes().contains(size),
                "size",
                "a sudoku has no size " + size + "; choose from " + SquareGrid.sizes());
        Catalog.refuseIf(types.contains(HYPER) && size != 9, "size", "hyper is offered at size 9 only");
        objection(types, size).ifPresent(reason -> {
            throw Fault.NOT_OFFERED.at(types.size() == 1 ? "/size" : "/mixWith", reason);
        });
    }

    private static Optional<String> objection(List<PuzzleType> types, int size) {
        if (!Collections.disjoint(types, NEVER_MIXED)) {
            return Optional.of("shestoku and custom cannot be mixed in; see mixesWith in /types");
        }
        if (types.containsAll(List.of(KROPKI, NON_CONSECUTIVE))) {
            return Optional.of("non-consecutive adds nothing to a kropki, whose missing white dots say the same");
        }
        return NO_GRID.stream()
                .filter(known -> known.size() == size && types.containsAll(known.rules()))
                .findFirst()
                .map(known -> "no " + size + "x" + size + " grid keeps the rules of "
                        + known.rules().stream().map(PuzzleType::slug).collect(Collectors.joining(" with ")));
    }
}
