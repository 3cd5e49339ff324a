package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Figure;
import dev.ninesix.model.Footprint;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A full grid with the rules and clues of each type in the order, before givens are chosen. */
record Draft(Variant type, SquareGrid grid, Board solution, Map<Variant, List<Constraint>> rules) {
    Draft {
        Map<Variant, List<Constraint>> inOrder = new TreeMap<>(Comparator.comparingInt(Variant::ordinal));
        inOrder.putAll(rules);
        rules = inOrder;
    }

    /** The same draft with one type's clues replaced. */
    Draft with(Variant owner, List<Constraint> clues) {
        Map<Variant, List<Constraint>> changed = new HashMap<>(rules);
        changed.put(owner, clues);
        return new Draft(type, grid, solution, changed);
    }

    /** Those of its own type. */
    List<Constraint> clues() {
        return rules.getOrDefault(type, List.of());
    }

    Draft solvedBy(Board other) {
        return new Draft(type, grid, other, rules);
    }

    Puzzle puzzle(Board givens) {
        return new Puzzle(type, grid, givens, constraintsBut(null)).tidied();
    }

    Network network() {
        return Network.of(blank());
    }

    Puzzle blank() {
        return new Puzzle(NamedRules.UNNAMED, grid, constraintsBut(null));
    }

    /** The types that add anything to a classic. */
    List<Variant> variants() {
        return rules.keySet().stream()
                .filter(each -> !each.recipe().isClassic())
                .toList();
    }

    /** The clues that are drawn inside the grid over a few cells: more than a dot has, and fewer than a shading. */
    List<Constraint> linesAndGroups() {
        Puzzle puzzle = blank();
        return puzzle.constraints().stream()
                .filter(clue -> clue.cells().size() >= 3 && clue.cells().size() <= 2 * grid.size())
                .filter(clue -> !clue.replacesBoxes() && !type.implied().contains(clue))
                .filter(clue -> clue.look(puzzle).stream().noneMatch(Figure.Outside.class::isInstance))
                .toList();
    }

    /** Whether a line, a shape or an outside clue that was drawn for this draft has nothing left to fill. */
    boolean hasFilledClue(int[] givens) {
        for (Variant variant : rules.keySet()) {
            for (Constraint clue : rules.getOrDefault(variant, List.of())) {
                boolean drawn = variant.recipe().kinds().contains(clue.kind())
                        && clue.kind().footprint().arrangement() != Footprint.Arrangement.EDGE;
                if (drawn
                        && (isFilled(clue.cells(), givens)
                                || clue.groups().stream().anyMatch(group -> isFilled(group, givens)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isFilled(List<Cell> cells, int[] givens) {
        return !cells.isEmpty() && cells.stream().allMatch(cell -> givens[cell.index()] != 0);
    }

    Puzzle without(Variant dropped, Board givens) {
        return new Puzzle(NamedRules.UNNAMED, grid, givens, constraintsBut(dropped));
    }

    private List<Constraint> constraintsBut(@Nullable Variant dropped) {
        List<Constraint> constraints = new ArrayList<>();
        rules.forEach((owner, clues) -> constraints.addAll(owner.equals(dropped) ? List.of() : clues));
        return constraints;
    }
}
