package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what is forced on a Shestoku that can be finished. None of its arguments assumes a unique solution. */
public record Reasoner(Budget budget) {
    /** With this many empty hexagons or fewer, any candidate is worth following to a dead end. */
    private static final int FEW_EMPTY = 24;

    private static final int FEW_CANDIDATES = 3;

    /** The technique of each step. If the board is not finished within so many chains, the last is {@code TRIAL}. */
    public List<Technique> solve(HexNotes start, int mostChains) {
        HexNotes notes = start.copy();
        List<Technique> steps = new ArrayList<>();
        while (notes.emptyCount() > 0) {
            List<Argument> arguments =
                    leadingToASingle(notes, Collections.frequency(steps, Technique.CLUE_CHAIN) < mostChains);
            applyAll(arguments == null ? crowdedDigits() : arguments, notes)
                    .forEach(each -> steps.add(each.technique()));
            if (arguments == null || Collections.frequency(steps, Technique.CLUE_CHAIN) > mostChains) {
                steps.add(Technique.TRIAL);
                break;
            }
            Single single = Objects.requireNonNull(Single.find(notes));
            notes.place(single.cell(), single.value());
            steps.add(single.technique());
        }
        return steps;
    }

    /** Chains are worth following only if they finish the board. Otherwise a free choice has to be made anyway. */
    public boolean finishes(HexNotes notes) {
        return !solve(notes, Integer.MAX_VALUE).contains(Technique.TRIAL);
    }

    /** The arguments that the next single depends on; null when they lead to none. The notes stay as they are. */
    public @Nullable List<Argument> leadingToASingle(HexNotes start, boolean withChains) {
        HexNotes notes = start.copy();
        List<Argument> used = new ArrayList<>();
        while (!reachSingle(notes, used)) {
            List<Argument> chains = withChains ? chains(notes) : List.of();
            if (chains.isEmpty()) {
                return null;
            }
            HexNotes stalled = notes.copy();
            used.addAll(applyAll(
                    chains.stream()
                            .filter(chain -> reachSingle(after(List.of(chain), stalled), new ArrayList<>()))
                            .findFirst()
                            .map(List::of)
                            .orElse(chains),
                    notes));
        }
        for (int i = used.size() - 1; i >= 0; i--) {
            Argument dropped = used.remove(i);
            if (!hasSingle(after(used, start))) {
                used.add(i, dropped);
            }
        }
        return used;
    }

    /** Every argument but the chains, easiest first. */
    public static List<Argument> direct(HexNotes notes) {
        List<Argument> arguments = new ArrayList<>();
        for (int value : notes.unplaced()) {
            arguments.add(new FewPartners(value));
        }
        for (int cell : notes.emptyCells()) {
            arguments.add(new PairSupport(cell));
        }
        arguments.addAll(crowdedDigits());

        return arguments;
    }

    public static List<Argument> crowdedDigits() {
        List<Argument> arguments = new ArrayList<>();
        for (int digit = 0; digit < HexNetwork.DIGITS; digit++) {
            arguments.add(new CrowdedDigit(digit));
        }
        return arguments;
    }

    /** Those that meet a dead end, shortest first. */
    public List<Argument> chains(HexNotes notes) {
        record Refuted(Argument chain, int length) {}
        List<Refuted> found = new ArrayList<>();
        for (int cell : notes.emptyCells()) {
            if (notes.emptyCount() <= FEW_EMPTY || notes.count(cell) <= FEW_CANDIDATES) {
                for (int value : notes.candidates(cell)) {
                    ForcingChain chain = new ForcingChain(cell, value);
                    found.add(new Refuted(chain, chain.run(notes, budget).size()));
                }
            }
        }
        return found.stream()
                .filter(each -> each.length() > 0)
                .sorted(Comparator.comparingInt(Refuted::length))
                .map(Refuted::chain)
                .toList();
    }

    /** Applies the direct arguments until a single shows or they stall, and lists those that changed the notes. */
    private boolean reachSingle(HexNotes notes, List<Argument> used) {
        if (hasSingle(notes)) {
            return true;
        }
        List<Argument> arguments = direct(notes);
        for (int before = -1; used.size() > before; ) {
            before = used.size();
            for (Argument argument : arguments) {
                if (argument.apply(notes, budget)) {
                    used.add(argument);
                    if (hasSingle(notes)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean hasSingle(HexNotes notes) {
        budget.charge(1 + notes.emptyCount() / 12);
        return Single.find(notes) != null;
    }

    private HexNotes after(List<Argument> arguments, HexNotes start) {
        HexNotes notes = start.copy();
        applyAll(arguments, notes);
        return notes;
    }

    /** Lists those that changed the notes. */
    private List<Argument> applyAll(List<Argument> arguments, HexNotes notes) {
        List<Argument> applied = new ArrayList<>();
        for (Argument argument : arguments) {
            if (argument.apply(notes, budget)) {
                applied.add(argument);
            }
        }
        return applied;
    }
}
