package dev.ninesix.logic;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.explain.StepExplainer;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Network;
import dev.ninesix.testing.English;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Pencil marks set by hand on a 9x9 grid, for trying one technique with no help from the others. */
final class Position {
    private static final SquareGrid GRID = SquareGrid.of(9);

    private final Puzzle puzzle;
    private final int[] givens = new int[81];
    private final int[] marks = new int[81];

    Position(Constraint... constraints) {
        this(PuzzleType.CUSTOM, constraints);
    }

    Position(PuzzleType type, Constraint... constraints) {
        puzzle = new Puzzle(type, GRID, List.of(constraints));
        Arrays.fill(marks, Digits.all(9));
    }

    /** From names such as "R1C1 R1C2". */
    static List<Cell> cells(String names) {
        return Pattern.compile(" ")
                .splitAsStream(names)
                .map(name -> GRID.cell(name).orElseThrow())
                .toList();
    }

    static List<Cell> row(int number) {
        return GRID.lines().get(number - 1).cells();
    }

    Position given(String cell, int digit) {
        givens[cells(cell).getFirst().index()] = digit;
        return this;
    }

    /** The cells have just these candidates, such as "139". */
    Position only(String cells, String digits) {
        int mask = Digits.matching(9, digit -> digits.contains(Integer.toString(digit)));
        cells(cells).forEach(cell -> marks[cell.index()] = mask);
        return this;
    }

    /** In the house, such as "row 1", the digits fit only in the cells. */
    Position confine(String digits, String house, String cells) {
        int mask = Digits.matching(9, digit -> digits.contains(Integer.toString(digit)));
        GRID.houses(puzzle).stream()
                .filter(each -> house.equals(each.sort().slug() + " " + each.number()))
                .flatMap(each -> each.cells().stream())
                .filter(cell -> !cells(cells).contains(cell))
                .forEach(cell -> marks[cell.index()] &= ~mask);
        return this;
    }

    /** What the technique's first step does, such as "R1C1=5" or "R1C3-12 R1C4-2"; empty when it finds nothing. */
    String after(Technique technique) {
        return first(technique, new FinderCatalog(Network.of(puzzle)))
                .map(Position::describe)
                .orElse("");
    }

    /** The same step in words, once the solver has checked its proof. */
    String explained(Technique technique) {
        FinderCatalog catalog = new FinderCatalog(Network.of(puzzle));
        Deduction step = first(technique, catalog).orElseThrow();
        start(new StepSolver(catalog), catalog, givens, marks);
        StepExplainer explainer = new StepExplainer(catalog.notes);
        Step told = explainer.explain(List.of(explainer.firstPart(step))).getFirst();
        Proofs.check(puzzle, catalog.notes.options(), told);
        return English.explanation(told);
    }

    private Optional<Deduction> first(Technique technique, FinderCatalog catalog) {
        StepSolver solver = new StepSolver(catalog);
        start(solver, catalog, givens, marks);
        for (Finder rule : catalog.all(technique.tier())) {
            start(solver, catalog, givens, marks);
            Deduction step = solver.apply(rule, -1L, 0);
            if (step != null && step.reason().technique() == technique) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }

    /** Starts a recorded solve from the givens, with no candidates beyond the marks. */
    static void start(StepSolver solver, FinderCatalog catalog, int[] givens, int[] marks) {
        solver.start(givens, Budget.standard());
        Arrays.setAll(catalog.notes.marks, cell -> catalog.notes.marks[cell] & marks[cell]);
    }

    private static String describe(Deduction step) {
        Entry placement = step.placement();
        if (placement != null) {
            return GRID.name(placement.cell()) + "=" + placement.value();
        }
        return step.strikes().stream()
                .map(strike ->
                        GRID.name(new Cell(strike.cell())) + "-" + Digits.joined(Digits.list(strike.digits()), ""))
                .collect(Collectors.joining(" "));
    }
}
