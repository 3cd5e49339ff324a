package dev.ninesix.logic.hex;

import dev.ninesix.model.Budget;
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
import org.jspecify.annotations.Nullable;

/** Works through a Shestoku that can be finished, one placement at a time. None of its arguments assumes uniqueness. */
public final class Reasoner {
    /** With this many empty hexagons or fewer, any candidate is worth following to a dead end. */
    private static final int FEW_EMPTY = 24;

    private static final int FEW_CANDIDATES = 3;

    final HexNotes notes;

    private final HexNetwork network;
    private final Budget budget;

    /** @param board with 0 for an empty hexagon */
    public Reasoner(HexNetwork network, int[] board, Budget budget) {
        this.network = network;
        this.notes = new HexNotes(network, board);
        this.budget = budget;
    }

    /** The arguments that the next single depends on; null when they lead to none. The notes are left as they were. */
    @Nullable
    List<Argument> leadingToASingle() {
        long start = notes.mark();
        List<Argument> used = new ArrayList<>();
        boolean progress = true;
        while (progress && !hasSingle()) {
            progress = tryAll(sightings(), used) || tryAll(crowds(), used) || tryAll(deadEnds(), used);
        }
        notes.undo(start);
        if (!progress) {
            return null;
        }
        for (int i = used.size() - 1; i >= 0; i--) {
            Argument dropped = used.remove(i);
            apply(used);
            if (!hasSingle()) {
                used.add(i, dropped);
            }
            notes.undo(start);
        }
        return used;
    }

    /** Reasons as far as it can, and names what it used, with {@code TRIAL} if the board is still unfinished. */
    public List<Technique> techniques() {
        Set<Technique> used = EnumSet.noneOf(Technique.class);
        while (notes.emptyCount() > 0 && !used.contains(Technique.TRIAL)) {
            List<Argument> arguments = leadingToASingle();
            used.addAll(apply(arguments == null ? crowds() : arguments));
            if (arguments == null) {
                used.add(Technique.TRIAL);
            } else {
                Single single = Objects.requireNonNull(Single.find(notes));
                notes.place(single.cell(), single.value());
                used.add(single.technique());
            }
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

    private List<Technique> apply(List<Argument> arguments) {
        List<Technique> used = new ArrayList<>();
        for (Argument argument : arguments) {
            Argument.Finding finding = argument.apply(notes, budget);
            if (finding != null) {
                budget.charge(10 + finding.struck().size());
                used.add(finding.technique());
            }
        }
        return used;
    }

    List<Argument> sightings() {
        return Stream.<Argument>concat(
                        Arrays.stream(notes.unplaced()).mapToObj(FewPartners::new),
                        tightestFirst().mapToObj(Unpartnered::new))
                .toList();
    }

    static List<Argument> crowds() {
        return IntStream.range(0, HexNetwork.DIGITS)
                .<Argument>mapToObj(CrowdedDigit::new)
                .toList();
    }

    List<Argument> deadEnds() {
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
