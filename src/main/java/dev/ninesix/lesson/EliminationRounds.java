package dev.ninesix.lesson;

import dev.ninesix.logic.FinderCatalog;
import dev.ninesix.logic.StepSolver;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.HiddenSingle;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Crosses out in rounds whose steps all start from the same notes, so each candidate falls at its least depth. */
final class EliminationRounds {
    /** A single that shows a little later may still have the shorter proof. */
    private static final int ROUNDS_PAST_A_SINGLE = 2;

    private static final int MOST_EXPERT_STEPS_IN_A_ROUND = 6;

    /** The marks before each round, and after the last. */
    final List<int[]> marks = new ArrayList<>();

    final List<List<Deduction>> rounds = new ArrayList<>();
    /** The singles, each with the number of rounds before it shows. */
    final Map<Deduction, Integer> singles = new LinkedHashMap<>();

    /** The hardest tier that it needed for a first single. */
    Difficulty ceiling = Difficulty.EASY;

    private final FinderCatalog catalog;
    private final StepSolver solver;
    private final Notes notes;
    private final int[] struck;
    private final Map<Difficulty, List<Finder>> finders = new EnumMap<>(Difficulty.class);
    private final Map<Finder, Long> pending = new HashMap<>();
    private final Set<List<Integer>> seenSingles = new HashSet<>();

    /** @param usual the tiers up to this one are all tried in each round but the first, and the others when those stall */
    EliminationRounds(FinderCatalog catalog, StepSolver solver, Difficulty usual) {
        this.catalog = catalog;
        this.solver = solver;
        notes = catalog.notes;
        struck = new int[notes.marks.length];
        solver.collectInto(struck);
        marks.add(notes.marks.clone());
        findSingles();
        int spare = singles.isEmpty() ? ROUNDS_PAST_A_SINGLE : 0;
        while ((singles.isEmpty() || spare-- > 0) && goRound(usual)) {
            findSingles();
        }
    }

    private boolean goRound(Difficulty usual) {
        List<Deduction> round = new ArrayList<>();
        for (Difficulty tier : Difficulty.values()) {
            boolean stalled =
                    round.isEmpty() && (singles.isEmpty() || !(tier.isAbove(Difficulty.HARD) || tier.isAbove(ceiling)));
            if (stalled || (!rounds.isEmpty() && !tier.isAbove(usual))) {
                ceiling = tier.isAbove(ceiling) ? tier : ceiling;
                if (tier == Difficulty.HARD && round.isEmpty() && findSingles()) {
                    return false;
                }
                sweep(tier, round);
            }
        }
        if (round.isEmpty()) {
            return false;
        }
        long changed = 0;
        for (int cell = 0; cell < struck.length; cell++) {
            changed |= (notes.marks[cell] & struck[cell]) == 0 ? 0 : 1L << cell;
            notes.marks[cell] &= ~struck[cell];
        }
        long touched = changed;
        pending.replaceAll((finder, cells) -> finder.trigger == Finder.Trigger.ANY_CHANGE ? cells | touched : cells);
        notes.places.invalidate(changed);
        notes.budget().charge(struck.length);
        rounds.add(round);
        marks.add(notes.marks.clone());
        return true;
    }

    private void sweep(Difficulty tier, List<Deduction> round) {
        int most = tier == Difficulty.EXTREME
                ? 1
                : tier == Difficulty.EXPERT ? MOST_EXPERT_STEPS_IN_A_ROUND : Integer.MAX_VALUE;
        for (Finder finder : finders.computeIfAbsent(tier, catalog::strikers)) {
            long changed = pending.computeIfAbsent(finder, unseen -> -1L);
            for (int from = 0; changed != 0 && round.size() < most; from = finder.lastItem()) {
                Deduction step = tier == Difficulty.EXTREME
                        ? solver.pastExpert(() -> solver.apply(finder, -1L, 0))
                        : solver.apply(finder, changed, from);
                if (step == null) {
                    pending.put(finder, 0L);
                    break;
                }
                round.add(step);
            }
        }
    }

    /** Singles in a hidden house count only once a round has needed the hard tier. */
    private boolean findSingles() {
        int before = singles.size();
        Topology topology = notes.topology;
        int houses = ceiling.isAbove(Difficulty.MEDIUM) ? topology.houses.length : topology.drawnHouses;
        notes.budget().charge(houses);
        for (int index = 0; index < houses; index++) {
            Unit house = topology.houses[index];
            Technique technique = index < topology.drawnHouses ? Technique.HIDDEN_SINGLE : Technique.HIDDEN_HOUSE;
            for (int digit : Digits.list(HiddenSingle.loneDigits(notes, house.cells, 0))) {
                int cell = notes.having(house.cells, Digits.mask(digit))[0];
                add(Reason.OnlyPlace.in(index, technique, notes), index, cell, digit);
            }
        }
        for (int cell = 0; cell < struck.length; cell++) {
            if (Digits.isSingle(notes.marks[cell])) {
                add(new Reason.OnlyDigit(Technique.NAKED_SINGLE), -1, cell, Digits.lowest(notes.marks[cell]));
            }
        }
        return singles.size() > before;
    }

    private void add(Reason reason, int house, int cell, int digit) {
        if (seenSingles.add(List.of(house, cell))) {
            singles.put(new Deduction(reason, List.of(), new Entry(new Cell(cell), digit)), rounds.size());
        }
    }
}
