package dev.ninesix.lesson.proof;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.RemainderFinder;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.tally.Tally;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.logic.technique.RepeatedDigit;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/**
 * Proves a step that reasons from a clue. Each reason is restated as a function that narrows any options, and the
 * premises are what is left of the notes once everything has been put back that the function can do without.
 */
final class ClueProver {
    private static final int MOST_CITED = 3;

    private final Notes notes;
    private final Proof proof;
    private final IntBinaryOperator cost;
    private final Sight sight;
    private final CellSet scope = new CellSet();

    ClueProver(Notes notes, Proof proof, IntBinaryOperator cost) {
        this.notes = notes;
        this.proof = proof;
        this.cost = cost;
        sight = notes.topology.drawnSight();
    }

    void prove(Reason.FromClue reason, Deduction step) {
        int[] struck = step.struckCells();
        List<Strike> goals = step.ruledOut(notes.topology.allDigits);
        scope.addAll(CellSet.of(struck));
        Consumer<int[]> argument = argument(reason, step);
        int[] known = notes.options();
        int[] cells = scope.toArray();
        // A digit that is placed in the clue is the better premise, where it can stand in for its own absence
        // elsewhere.
        int inside = notes.placedIn(cells);
        IntBinaryOperator price = (cell, bit) -> cost.applyAsInt(cell, bit) + ((bit & inside) == 0 ? 0 : 1);
        PremiseMinimizer.widen(notes, known, cells, price, options -> {
            int[] left = options.clone();
            argument.accept(left);
            return goals.stream().allMatch(goal -> (left[goal.cell()] & goal.digits()) == 0);
        });
        Arrays.stream(cells).forEach(cell -> proof.lacks(cell, ~known[cell]));
        proof.argument = argument;
        proof.mostCited =
                reason instanceof Reason.EmptiesCell || reason instanceof Reason.ConfinedToClue ? 0 : MOST_CITED;
        proof.mostCited = reason instanceof Reason.ConflictsWithPlaces ? Integer.MAX_VALUE : proof.mostCited;
        if (reason instanceof Reason.OfOneClue one) {
            proof.uses(one.clue(), known);
            proof.shown.addAll(CellSet.of(one.clue().cells));
        }
        if (step.placement() != null) {
            proof.shown.add(step.placement().cell().index());
        }
    }

    private Consumer<int[]> argument(Reason.FromClue reason, Deduction step) {
        if (reason instanceof Reason.OfOneClue one) {
            scope.addAll(CellSet.of(one.clue().cells));
        }
        return switch (reason) {
            case Reason.Restricted marked -> {
                proof.uses(marked.restriction().origin());
                yield options -> Arrays.stream(marked.restriction().cells())
                        .forEach(cell -> options[cell] &= marked.restriction().digits());
            }
            case Reason.Paired paired -> paired(paired.origin(), step.struckCells());
            case Reason.Repeat repeat -> repeat(repeat.unit());
            case Reason.AtSight seen -> options -> seen.clue().narrowGrid(options, notes.budget());
            case Reason.Unsupported unsupported -> options -> unsupported.clue().narrowGrid(options, notes.budget());
            case Reason.Tallied tallied -> tallied(tallied);
            case Reason.Repeated repeated -> {
                proof.sees(repeated.clue().cells, step.struckCells(), sight);
                proof.sees(repeated.clue().cells, repeated.clue().cells, sight);
                yield options -> RepeatedDigit.narrow(repeated, options, sight);
            }
            case Reason.Leftover leftover -> remainder(leftover.remainder());
            case Reason.Required required -> required(required, step);
            case Reason.EmptiesCell starving -> starving(starving.clue(), starving.cell());
            case Reason.ConfinedToClue cornered -> cornered(cornered);
            case Reason.ConflictsWithPlaces crowded -> crowded(crowded, step.struckDigits());
        };
    }

    private Consumer<int[]> paired(Origin origin, int[] struck) {
        proof.uses(origin);
        Link[][] linksAt = notes.topology.linksAt();
        Map<Integer, List<Link>> links = new LinkedHashMap<>();
        for (int cell : struck) {
            notes.budget().charge(linksAt[cell].length);
            List<Link> own = Arrays.stream(linksAt[cell])
                    .filter(link -> link.origin().equals(origin))
                    .toList();
            own.forEach(link -> scope.add(link.otherEnd(cell)));
            links.put(cell, own);
        }
        return options -> links.forEach((cell, own) -> {
            notes.budget().charge(1 + own.size() / 4);
            for (Link link : own) {
                int other = link.otherEnd(cell);
                options[cell] &=
                        link.partners(other, notes.placed[other] == 0 ? notes.topology.allDigits : options[other]);
            }
        });
    }

    private Consumer<int[]> repeat(Unit unit) {
        scope.addAll(unit.members);
        proof.uses(unit.origin);
        if (unit.cells.length == notes.topology.size) {
            proof.uses(unit);
        }
        return options -> {
            int taken = Arrays.stream(unit.cells)
                    .filter(cell -> options[cell] == notes.placed[cell])
                    .reduce(0, (digits, cell) -> digits | options[cell]);
            Arrays.stream(unit.cells).filter(cell -> notes.placed[cell] == 0).forEach(cell -> options[cell] &= ~taken);
        };
    }

    private Consumer<int[]> remainder(RemainderFinder.Remainder remainder) {
        remainder.houses().forEach(proof::uses);
        remainder.clues().forEach(proof::uses);
        Entry guard = remainder.guard();
        if (guard != null) {
            proof.lacks(guard.cell().index(), ~Digits.mask(guard.value()));
        }
        return options -> remainder.sum().narrowGrid(options, notes.budget());
    }

    private Consumer<int[]> tallied(Reason.Tallied reason) {
        Tally tally = reason.tally();
        scope.addAll(CellSet.of(tally.cells()));
        tally.combination().houses().forEach(proof::uses);
        tally.origins().forEach(proof::uses);
        tally.shares().forEach(share -> proof.sees(share.cells, share.cells, sight));
        return options -> tally.narrow(options, reason.measure(), reason.byLeast(), notes.budget());
    }

    /** A digit is required in the places when the clue cannot be met without it there. */
    private Consumer<int[]> required(Reason.Required required, Deduction step) {
        int[] struck = step.struckCells();
        proof.seesAll(required.places(), struck);
        proof.places = proof.withEquals(required.places(), required.clue().cells, struck);
        return options -> {
            int needed = 0;
            for (int rest = required.digits() & step.struckDigits(); rest != 0; rest &= rest - 1) {
                int[] without = options.clone();
                for (int place : proof.places) {
                    without[place] &= ~(rest & -rest);
                }
                needed |= required.clue().narrowGrid(without, notes.budget()) ? 0 : rest & -rest;
            }
            for (int cell : struck) {
                options[cell] &= ~needed;
            }
        };
    }

    private Consumer<int[]> starving(Clue clue, int cell) {
        scope.add(cell);
        proof.shown.add(cell);
        proof.sees(clue.cells, new int[] {cell}, sight);
        return options -> keepSupportedInSomeCase(clue, new int[] {cell}, options[cell], options);
    }

    private Consumer<int[]> cornered(Reason.ConfinedToClue cornered) {
        CellSet places =
                CellSet.of(cornered.clue().cells).and(cornered.house().members).or(CellSet.of(cornered.places()));
        proof.confines(cornered.house(), cornered.bit(), places.toArray());
        proof.sees(cornered.clue().cells, places.toArray(), sight);
        return options -> keepSupportedInSomeCase(
                cornered.clue(),
                CellSet.having(options, cornered.bit()).and(places).toArray(),
                cornered.bit(),
                options);
    }

    private Consumer<int[]> crowded(Reason.ConflictsWithPlaces crowded, int struck) {
        int cell = crowded.cell();
        CellSet places = CellSet.of(crowded.places());
        for (int place : crowded.places()) {
            conflicts(place, crowded.bit(), cell, struck, rule -> true);
        }
        for (int other : crowded.house().cells) {
            if (!places.contains(other) && conflicts(other, crowded.bit(), cell, struck, proof::restsOn)) {
                places.add(other);
            }
        }
        proof.places = places.toArray();
        proof.confines(crowded.house(), crowded.bit(), proof.places);
        return options -> options[cell] &= ~struck;
    }

    /** Whether the digit in the place keeps all the struck ones out of the cell, by the frame or by these rules. */
    private boolean conflicts(int place, int bit, int cell, int struck, Predicate<Origin> rules) {
        int left = place == cell ? struck & bit : struck;
        if ((left & bit) != 0 && sight.joins(place, cell)) {
            Origin rule = notes.topology.ruleBetween(place, cell);
            if (rule.isFrame() || rules.test(rule)) {
                proof.sees(place, cell);
                left &= ~bit;
            }
        }
        for (Link link : notes.topology.linksAt()[place]) {
            int partners = link.partners(place, bit);
            if (link.otherEnd(place) == cell && (left & ~partners) != 0 && rules.test(link.origin())) {
                proof.uses(link.origin());
                left &= partners;
            }
        }
        return left == 0;
    }

    private void keepSupportedInSomeCase(Clue clue, int[] places, int digits, int[] options) {
        int[] own = Arrays.stream(clue.cells).map(cell -> options[cell]).toArray();
        int[] kept = clue.supportedInSomeCase(own, places, digits, sight, notes.budget());
        for (int i = 0; i < kept.length; i++) {
            options[clue.cells[i]] &= kept[i];
        }
    }
}
