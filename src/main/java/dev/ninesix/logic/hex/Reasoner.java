package dev.ninesix.logic.hex;

import dev.ninesix.logic.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works through a Shestoku that can be finished, one placement at a time. None of its arguments assumes uniqueness. */
public final class Reasoner {
    /** With this many empty hexagons or fewer, any candidate is worth following to a dead end. */
    private static final int FEW_EMPTY = 24;

    private static final int FEW_CANDIDATES = 3;

    private final HexNotes notes;
    private final HexNetwork network;
    private final Budget budget;

    /** @param board with 0 for an empty hexagon */
    public Reasoner(HexNetwork network, int[] board, Budget budget) {
        this.network = network;
        this.notes = new HexNotes(network, board);
        this.budget = budget;
    }

    public boolean isFinished() {
        return notes.emptyCount() == 0;
    }

    /** Makes a forced placement, and gives only the steps that it depends on. Empty, with no change, when it finds none. */
    public List<Step> forced() {
        long start = notes.mark();
        List<Argument> used = new ArrayList<>();
        boolean progress = true;
        while (progress && !hasSingle()) {
            progress = tryAll(sightings(), used) || tryAll(crowds(), used) || tryAll(deadEnds(), used);
        }
        notes.undo(start);
        if (!progress) {
            return List.of();
        }
        for (int i = used.size() - 1; i >= 0; i--) {
            Argument dropped = used.remove(i);
            apply(used);
            if (!hasSingle()) {
                used.add(i, dropped);
            }
            notes.undo(start);
        }
        List<Step> steps = apply(used);
        steps.add(Objects.requireNonNull(Single.find(notes)).apply(notes));
        return steps;
    }

    /** Crosses out what counting shows about the crowded digits, which is worth knowing before a choice. */
    public List<Step> survey() {
        return apply(crowds());
    }

    /** Fills the hexagon with the fewest candidates, and of those the most connected, from a solution. */
    public Step trial(Board solution) {
        budget.charge(network.size());
        int cell = Arrays.stream(notes.emptyCells())
                .boxed()
                .min(Comparator.<Integer>comparingInt(notes.domains()::count)
                        .thenComparingInt(each -> -network.neighbours(each).length))
                .orElseThrow();
        int number = solution.get(cell);
        String explanation =
                "No short argument forces a number here, so this is a choice. %s is a good place for one, with %s and %s to choose from. Placing %d there keeps a completion possible."
                        .formatted(
                                HexWords.hexagon(cell),
                                HexWords.counted(network.neighbours(cell).length, "connection"),
                                HexWords.counted(notes.domains().count(cell), "number"),
                                number);
        notes.place(cell, network.valueOf(number));
        return new Step(
                Technique.TRIAL, explanation, Cell.listOf(cell), List.of(new Entry(new Cell(cell), number)), List.of());
    }

    /** Reasons as far as it can, and names what it used, with {@code TRIAL} if the board is still unfinished. */
    public List<Technique> techniques() {
        Set<Technique> used = EnumSet.noneOf(Technique.class);
        while (!isFinished() && !used.contains(Technique.TRIAL)) {
            List<Step> steps = forced();
            if (steps.isEmpty()) {
                steps = survey();
                used.add(Technique.TRIAL);
            }
            steps.forEach(step -> used.add(step.technique()));
        }
        return List.copyOf(used);
    }

    private boolean hasSingle() {
        budget.charge(1 + network.size() / 10);
        return Single.find(notes) != null;
    }

    /** Tries each until a single shows, and tells whether any crossed something out. */
    private boolean tryAll(List<Argument> arguments, List<Argument> used) {
        int before = used.size();
        for (Argument argument : arguments) {
            if (argument.apply(notes, budget) != null) {
                used.add(argument);
                if (hasSingle()) {
                    break;
                }
            }
        }
        return used.size() > before;
    }

    private List<Step> apply(List<Argument> arguments) {
        List<Step> steps = new ArrayList<>();
        for (Argument argument : arguments) {
            Step step = argument.apply(notes, budget);
            if (step != null) {
                budget.charge(10 + step.eliminations().size());
                steps.add(step);
            }
        }
        return steps;
    }

    private List<Argument> sightings() {
        return Stream.<Argument>concat(
                        Arrays.stream(notes.unplaced()).mapToObj(FewPartners::new),
                        tightestFirst().mapToObj(Unpartnered::new))
                .toList();
    }

    private static List<Argument> crowds() {
        return IntStream.range(0, HexNetwork.DIGITS)
                .<Argument>mapToObj(CrowdedDigit::new)
                .toList();
    }

    private List<Argument> deadEnds() {
        return tightestFirst()
                .filter(cell ->
                        notes.emptyCount() <= FEW_EMPTY || notes.domains().count(cell) <= FEW_CANDIDATES)
                .boxed()
                .flatMap(cell -> Arrays.stream(notes.domains().values(cell))
                        .<Argument>mapToObj(value -> new DeadEnd(cell, value)))
                .toList();
    }

    private IntStream tightestFirst() {
        return Arrays.stream(notes.emptyCells())
                .boxed()
                .sorted(Comparator.comparingInt(notes.domains()::count))
                .mapToInt(Integer::intValue);
    }
}
