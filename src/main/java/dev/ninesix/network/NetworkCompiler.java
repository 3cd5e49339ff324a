package dev.ninesix.network;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.House;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Collects the demands of one sudoku's constraints, and tabulates them. A constraint that is listed twice counts once. */
final class NetworkCompiler implements DemandReceiver {
    private final Puzzle puzzle;
    private final int size;
    private Map<Class<? extends Demand>, List<Demand>> demands = new LinkedHashMap<>();
    private final Map<PairTest, Relation> relations = new HashMap<>();
    private final FilterStore filters;
    private Origin origin;

    NetworkCompiler(Puzzle puzzle, FilterStore filters) {
        this.filters = filters;
        this.puzzle = puzzle;
        this.size = puzzle.size();
        this.origin = new Origin.Grid(puzzle.grid().lines().getFirst());
    }

    Network compile(IntPredicate kept) {
        for (House house : puzzle.grid().houses(puzzle)) {
            origin = new Origin.Grid(house);
            distinct(house.cells());
        }
        Set<Constraint> seen = new HashSet<>();
        for (int i = 0; i < puzzle.constraints().size(); i++) {
            Constraint constraint = puzzle.constraints().get(i);
            if (kept.test(i) && seen.add(constraint)) {
                origin = new Origin.Listed(i, constraint, Technique.CLUE_RANGE, Technique.CLUE_SUPPORT);
                constraint.state(this);
            }
        }
        return new Network(puzzle.grid(), demands, filters);
    }

    @Override
    public Puzzle puzzle() {
        return puzzle;
    }

    @Override
    public void reasonedAs(Technique atSight, Technique bySupport) {
        origin = new Origin.Listed(origin.listed().index(), origin.constraint(), atSight, bySupport);
    }

    @Override
    public void allow(List<Cell> cells, IntPredicate digits) {
        add(new Demand.Restriction(Cell.indexes(cells), Digits.matching(size, digits), origin));
    }

    @Override
    public void distinct(List<Cell> cells) {
        add(new Demand.Group(Cell.indexes(cells), origin));
    }

    @Override
    public void distinct(List<Cell> cells, int total) {
        distinct(cells);
        add(new Demand.DigitSets(
                Cell.indexes(cells), Combinations.of(size).adding(cells.size(), total), total, origin));
    }

    @Override
    public void run(List<Cell> cells) {
        int[] runs = new int[Math.max(0, size - cells.size() + 1)];
        Arrays.setAll(runs, start -> Digits.all(cells.size()) << start);
        distinct(cells);
        add(new Demand.DigitSets(Cell.indexes(cells), runs, 0, origin));
    }

    @Override
    public void relate(List<Pair> pairs, PairTest test) {
        link(pairs, test, false);
    }

    @Override
    public void imply(List<Pair> pairs, PairTest test) {
        link(pairs, test, true);
    }

    /** A total out of all reach is brought to just beyond it, so that no engine's arithmetic overflows. */
    @Override
    public void linear(List<Cell> added, List<Cell> subtracted, int total) {
        int near = Math.clamp(total, -size * subtracted.size() - 1, size * added.size() + 1);
        add(new Demand.Linear(Cell.indexes(added), Cell.indexes(subtracted), near, origin));
    }

    @Override
    public void accept(List<Cell> cells, Automaton automaton) {
        Choice.Part whole = new Choice.Part(Cell.indexes(cells), filters.of(automaton, cells.size()));
        if (CellSet.of(whole.cells()).count() == cells.size()) {
            add(new Demand.Sequence(whole.cells(), whole.filter(), origin));
        } else {
            // The engines want each cell once, which a choice of one branch sees to.
            choose(List.of(List.of(whole)));
        }
    }

    @Override
    public void enclose(List<Cell> line, int total) {
        add(new Demand.Sequence(Cell.indexes(line), new EnclosureFilter(total, size), origin));
    }

    @Override
    public void totalWhen(Entry guard, List<Cell> cells, int total) {
        add(new Demand.Guarded(guard, new Demand.Linear(Cell.indexes(cells), new int[0], total, origin), origin));
    }

    @Override
    public void spell(List<Cell> cells, List<Cell> number) {
        add(new Demand.Spelled(Cell.indexes(cells), Cell.indexes(number), origin));
    }

    @Override
    public void anyOf(List<Consumer<DemandReceiver>> branches) {
        Map<Class<? extends Demand>, List<Demand>> outside = demands;
        BranchParts restated = new BranchParts(size, filters::of, new Matching(size));
        List<List<Choice.Part>> parts = new ArrayList<>();
        for (Consumer<DemandReceiver> branch : branches) {
            demands = new LinkedHashMap<>();
            branch.accept(this);
            parts.add(demands.values().stream()
                    .flatMap(List::stream)
                    .flatMap(restated::of)
                    .toList());
        }
        demands = outside;
        // A branch that asks nothing always holds.
        if (parts.stream().noneMatch(List::isEmpty)) {
            choose(parts);
        }
    }

    /** A step on a part is told by the part's own rule, unless the whole has the setter's words. */
    @Override
    public void part(Constraint child) {
        Origin whole = origin;
        origin = new Origin.Listed(
                whole.listed().index(),
                whole.constraint().text() == null ? child : whole.constraint(),
                Technique.CLUE_RANGE,
                Technique.CLUE_SUPPORT);
        child.state(this);
        origin = whole;
    }

    @Override
    public void deduce(Runnable demands) {
        demands.run();
    }

    private void choose(List<List<Choice.Part>> branches) {
        Choice choice = new Choice(branches);
        add(new Demand.Sequence(choice.cells, choice, origin));
    }

    private void link(List<Pair> pairs, PairTest test, boolean implied) {
        Relation relation = relations.computeIfAbsent(test, unseen -> new Relation(size, test));
        for (Pair pair : pairs) {
            add(new Demand.Link(pair.first().index(), pair.second().index(), relation, implied, origin));
        }
    }

    private void add(Demand demand) {
        demands.computeIfAbsent(demand.getClass(), sort -> new ArrayList<>()).add(demand);
    }
}
