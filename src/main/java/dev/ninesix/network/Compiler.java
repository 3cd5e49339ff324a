package dev.ninesix.network;

import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.network.Primitive.Between;
import dev.ninesix.network.Primitive.DigitSets;
import dev.ninesix.network.Primitive.Group;
import dev.ninesix.network.Primitive.Link;
import dev.ninesix.network.Primitive.Restriction;
import dev.ninesix.network.Primitive.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Translates each rule of one sudoku into primitives. A constraint that is listed twice counts once. */
final class Compiler {
    private final Puzzle puzzle;
    private final int size;
    private final Map<ConstraintKind, Relation> relations = new EnumMap<>(ConstraintKind.class);
    private final Map<Integer, Relation> rises = new HashMap<>();
    private final List<Restriction> restrictions = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<DigitSets> digitSets = new ArrayList<>();
    private final List<Sum> sums = new ArrayList<>();
    private final List<Between> betweens = new ArrayList<>();

    Compiler(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.size = puzzle.size();
    }

    Network compile() {
        for (House house : puzzle.grid().houses(puzzle)) {
            groups.add(new Group(Cell.indexes(house.cells()), new Origin.Grid(house)));
        }
        Set<Constraint> seen = new HashSet<>();
        for (int i = 0; i < puzzle.constraints().size(); i++) {
            Constraint constraint = puzzle.constraints().get(i);
            if (seen.add(constraint)) {
                add(constraint, new Origin.Listed(i, constraint));
            }
        }
        return new Network(
                puzzle.grid(),
                List.copyOf(restrictions),
                List.copyOf(groups),
                List.copyOf(links),
                List.copyOf(digitSets),
                List.copyOf(sums),
                List.copyOf(betweens));
    }

    private void add(Constraint constraint, Origin origin) {
        int[] cells = Cell.indexes(constraint.cells());
        switch (constraint) {
            case PairRule rule -> addPairs(rule, origin);
            case Diagonal diagonal -> groups.add(new Group(Cell.indexes(diagonal.cellsOn(puzzle.grid())), origin));
            case Region unused -> groups.add(new Group(cells, origin));
            case Jigsaw unused -> groups.add(new Group(cells, origin));
            case Parity parity ->
                restrictions.add(new Restriction(cells, Digits.matching(size, parity::allows), origin));
            case Renban unused -> addRun(cells, origin);
            case Cage cage -> addCage(cells, cage.sum(), origin);
            case Thermo unused -> addRise(cells, origin);
            case Arrow arrow ->
                sums.add(new Sum(Cell.indexes(arrow.shaft()), arrow.circle().index(), origin));
            case Sandwich sandwich -> betweens.add(new Between(cells, sandwich.sum(), origin));
            case Connector unused -> throw new IllegalArgumentException("a sudoku has no connectors");
        }
    }

    private void addPairs(PairRule rule, Origin origin) {
        Relation relation =
                relations.computeIfAbsent(rule.kind(), kind -> new Relation(size, (a, b) -> rule.holds(a, b, size)));
        rule.pairs(puzzle)
                .forEachOrdered(pair ->
                        links.add(new Link(pair.first().index(), pair.second().index(), relation, false, origin)));
    }

    private void addRun(int[] cells, Origin origin) {
        int[] runs = new int[Math.max(0, size - cells.length + 1)];
        Arrays.setAll(runs, start -> Digits.all(cells.length) << start);
        groups.add(new Group(cells, origin));
        digitSets.add(new DigitSets(cells, runs, 0, origin));
    }

    private void addCage(int[] cells, @Nullable Integer sum, Origin origin) {
        groups.add(new Group(cells, origin));
        if (sum != null) {
            digitSets.add(new DigitSets(cells, Combinations.of(size).adding(cells.length, sum), sum, origin));
        }
    }

    /** Cells k places apart differ by at least k, which makes all of them peers and bounds each by its place. */
    private void addRise(int[] cells, Origin origin) {
        if (cells.length > size) {
            restrictions.add(new Restriction(cells, 0, origin));
            return;
        }
        for (int apart = 1; apart < cells.length; apart++) {
            Relation rise = rises.computeIfAbsent(apart, least -> new Relation(size, (a, b) -> b - a >= least));
            for (int i = apart; i < cells.length; i++) {
                links.add(new Link(cells[i - apart], cells[i], rise, apart > 1, origin));
            }
        }
    }
}
