package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.network.Network;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A full grid with the rules and clues of each type in the order, before givens are chosen. */
record Draft(PuzzleType type, SquareGrid grid, Board solution, Map<PuzzleType, List<Constraint>> rules) {
    /** The same draft with one type's clues replaced. */
    Draft with(PuzzleType owner, List<Constraint> clues) {
        Map<PuzzleType, List<Constraint>> changed = new EnumMap<>(rules);
        changed.put(owner, clues);
        return new Draft(type, grid, solution, changed);
    }

    Puzzle puzzle(Board givens) {
        return new Puzzle(type, grid, givens, constraintsBut(PuzzleType.CLASSIC)).tidied();
    }

    Network network() {
        return Network.of(new Puzzle(PuzzleType.CUSTOM, grid, constraintsBut(PuzzleType.CLASSIC)));
    }

    /** The types that add anything to a classic. */
    List<PuzzleType> variants() {
        return rules.keySet().stream()
                .filter(each -> each != PuzzleType.CLASSIC)
                .toList();
    }

    Puzzle without(PuzzleType dropped, Board givens) {
        return new Puzzle(PuzzleType.CUSTOM, grid, givens, constraintsBut(dropped));
    }

    private List<Constraint> constraintsBut(PuzzleType dropped) {
        List<Constraint> constraints = new ArrayList<>();
        rules.forEach((owner, clues) -> constraints.addAll(owner == dropped ? List.of() : clues));
        return constraints;
    }
}
