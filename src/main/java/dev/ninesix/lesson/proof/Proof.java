package dev.ninesix.lesson.proof;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Pair;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** All that one argument needs: candidates that must be missing, and rules. A {@link Prover} fills it in. */
public final class Proof {
    /** For each cell, the digits that it must be known not to hold. */
    public final int[] lacking;

    public final Set<Unit> houses = new LinkedHashSet<>();
    /** The cells that must see each other by another rule than a row, a column or a region. */
    public final Map<Origin, Set<Pair>> sightlines = new LinkedHashMap<>();

    /** The links by which a cell equals one that is seen. */
    public final Set<Demand.Link> twins = new LinkedHashSet<>();

    public final Set<Grounds.ChainLink> links = new LinkedHashSet<>();

    /** For each move of a chain through a clue, what it needs gone that no earlier move has said: candidates that the notes lack, and those that a supposed digit sees. */
    public final Map<Inference, List<Strike>> needs = new HashMap<>();

    /** For each move of a chain through a clue, the options that it starts from. */
    public final Map<Inference, int[]> optionsAt = new HashMap<>();

    /** The cells whose candidates a sentence may show in full, where that is shorter than saying what they lack. */
    final CellSet shown = new CellSet();

    final Set<Integer> constraints = new TreeSet<>();
    /** Where a digit that is confined may be, for all that the argument cares: more cells than have it, perhaps. */
    public int[] places = {};
    /** The most missing candidates for which the step says one by one what removed them. */
    int mostCited;
    /** Narrows any options as the step does. */
    public Consumer<int[]> argument = options -> {};

    private final Topology topology;

    Proof(Topology topology) {
        this.topology = topology;
        lacking = new int[topology.cellCount];
    }

    public boolean restsOn(Origin rule) {
        return rule instanceof Origin.Listed listed && constraints.contains(listed.index());
    }

    /** Whether each struck cell shares one of the proof's houses with all the places. */
    public boolean joins(int[] places, int[] struck) {
        CellSet inside = CellSet.of(places);
        return Arrays.stream(struck)
                .allMatch(cell -> houses.stream()
                        .anyMatch(house -> house.members.contains(cell) && house.members.containsAll(inside)));
    }

    void lacks(int cell, int digits) {
        lacking[cell] |= digits & topology.allDigits;
    }

    /** In the house, the digits fit only in the places. */
    void confines(Unit house, int digits, int[] places) {
        uses(house);
        CellSet kept = CellSet.of(places);
        for (int cell : house.cells) {
            lacks(cell, kept.contains(cell) ? 0 : digits);
        }
    }

    /** The places, and those of the cells that would serve as well because they too see all the targets. */
    int[] withEquals(int[] places, int[] cells, int... targets) {
        CellSet equals = CellSet.of(cells);
        Arrays.stream(targets).forEach(target -> equals.retainAll(topology.frame.sight.from(target)));
        equals.removeAll(CellSet.of(places));
        for (int cell : equals.toArray()) {
            Arrays.stream(targets).forEach(target -> sees(cell, target));
        }
        return equals.or(CellSet.of(places)).toArray();
    }

    void uses(Unit house) {
        houses.add(house);
        uses(house.origin);
    }

    void uses(Origin rule) {
        switch (rule) {
            case Origin.Grid unused -> {}
            case Origin.Listed listed -> constraints.add(listed.index());
            case Origin.Derived leftover -> leftover.without().forEach(this::uses);
        }
    }

    /** The two cannot hold the same digit. */
    void sees(int a, int b) {
        if (a != b) {
            Origin rule = topology.ruleBetween(a, b);
            uses(rule);
            if (!rule.isFrame()) {
                sightlines
                        .computeIfAbsent(rule, unseen -> new LinkedHashSet<>())
                        .add(new Pair(new Cell(a), new Cell(b)).sorted());
            }
        }
    }

    void sees(int[] some, int... others) {
        for (int a : some) {
            for (int b : others) {
                sees(a, b);
            }
        }
    }

    /** Those of some cells and others that see each other. */
    void sees(int[] some, int[] others, Sight sight) {
        for (int a : some) {
            Arrays.stream(others).filter(b -> sight.joins(a, b)).forEach(b -> sees(a, b));
        }
    }

    void link(int from, int fromBit, int to, int toBit, boolean strong) {
        links.add(new Grounds.ChainLink(
                new Entry(new Cell(from), Digits.lowest(fromBit)),
                new Entry(new Cell(to), Digits.lowest(toBit)),
                strong));
    }

    /** Each struck cell sees all the places. A house that holds the places and one of those cells is named. */
    void seesAll(int[] places, int[] struck) {
        CellSet inside = CellSet.of(places);
        for (int cell : struck) {
            Arrays.stream(topology.houses)
                    .filter(house -> house.members.contains(cell) && house.members.containsAll(inside))
                    .findFirst()
                    .ifPresentOrElse(this::uses, () -> sees(places, cell));
        }
    }

    /** The clue's own rules, and those by which it finds that two of its cells with these options differ. */
    void uses(Clue clue, int[] options) {
        clue.origins().forEach(this::uses);
        clue.houses().forEach(this::uses);
        Sight sight = topology.drawnSight();
        for (int i = 0; i < clue.cells.length; i++) {
            for (int j = 0; j < i; j++) {
                int a = clue.cells[i];
                int b = clue.cells[j];
                if (sight.joins(a, b) && clue.keepsApart(j, i, options[a] & options[b])) {
                    sees(a, b);
                }
            }
        }
    }
}
