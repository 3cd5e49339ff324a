package dev.ninesix.play;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.network.Relation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A player's pencil marks, straight from the rules and with no reasoning. */
public final class Candidates {
    private final Puzzle puzzle;
    private final Board board;
    private final Budget budget;
    private final BitSet[] marks;

    private Candidates(Puzzle puzzle, Board board, Budget budget) {
        this.budget = budget;
        this.puzzle = puzzle;
        this.board = board;
        BitSet values = new BitSet();
        puzzle.geometry().values().forEach(values::set);
        marks = new BitSet[puzzle.cellCount()];
        Arrays.setAll(marks, cell -> board.get(cell) == 0 ? (BitSet) values.clone() : new BitSet());
    }

    /** For each cell, the values that no conflict would blame it for, ascending; none for a filled cell. */
    public static List<List<Integer>> of(Puzzle puzzle, Board entries, Budget budget) {
        Candidates candidates = new Candidates(puzzle, entries.over(puzzle.givens()), budget);
        candidates.applyGeometry();
        new LinkedHashSet<>(puzzle.constraints()).forEach(candidates::apply);
        return Arrays.stream(candidates.marks)
                .map(values -> values.stream().boxed().toList())
                .toList();
    }

    private void applyGeometry() {
        switch (puzzle.geometry()) {
            case SquareGrid grid -> grid.houses(puzzle).forEach(house -> keepDistinct(house.cells()));
            case HexBoard hexes -> {
                keepDistinct(
                        IntStream.range(0, marks.length).mapToObj(Cell::new).toList());
                hexes.edges().forEach(edge -> keepPartners(edge, HexBoard::mayConnect));
            }
        }
    }

    private void apply(Constraint constraint) {
        if (constraint instanceof PairRule rule) {
            rule.pairs(puzzle).forEach(pair -> keepPartners(pair, (a, b) -> rule.holds(a, b, puzzle.size())));
        } else if (constraint instanceof Diagonal diagonal) {
            keepDistinct(diagonal.cellsOn(puzzle.grid()));
        } else {
            // A constraint may compare each of its filled cells with each other one.
            int filled = board.filled(constraint.cells()).size();
            long stepsPerValue = 5 + constraint.cells().size() / 4 + (long) filled * filled / 8;
            for (Cell cell : constraint.cells()) {
                budget.charge(stepsPerValue * marks[cell.index()].cardinality());
                keep(
                        cell,
                        value -> constraint
                                .conflicts(puzzle, board.with(cell, value))
                                .noneMatch(conflict -> conflict.cells().contains(cell)));
            }
        }
    }

    private void keepDistinct(List<Cell> cells) {
        BitSet taken = new BitSet();
        cells.forEach(cell -> taken.set(board.get(cell)));
        cells.forEach(cell -> marks[cell.index()].andNot(taken));
    }

    private void keepPartners(Pair pair, Relation.Test rule) {
        budget.charge(2);
        int first = board.get(pair.first());
        int second = board.get(pair.second());
        keep(pair.first(), value -> second == 0 || rule.holds(value, second));
        keep(pair.second(), value -> first == 0 || rule.holds(first, value));
    }

    private void keep(Cell cell, IntPredicate allowed) {
        BitSet values = marks[cell.index()];
        for (int value = values.nextSetBit(0); value >= 0; value = values.nextSetBit(value + 1)) {
            values.set(value, allowed.test(value));
        }
    }
}
