package dev.ninesix.lesson.proof;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Sight;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/** Turns the reason of a step into its proof, from the notes as they stand before it. */
public final class Prover {
    private final Notes notes;
    private final Deduction step;
    private final int[] struck;
    private final Proof proof;

    private Prover(Notes notes, Deduction step) {
        this.notes = notes;
        this.step = step;
        struck = step.struckCells();
        proof = new Proof(notes.topology);
    }

    /** Where the argument has a choice, it relies on the missing candidates that cost least. */
    public static Proof prove(Deduction step, Notes notes, IntBinaryOperator cost) {
        Prover prover = new Prover(notes, step);
        notes.budget().charge(20 + notes.marks.length / 8);
        switch (step.reason()) {
            case Reason.Pattern pattern -> prover.prove(pattern);
            case Reason.FromClue fromClue -> new ClueProver(notes, prover.proof, cost).prove(fromClue, step);
            case Reason.Chain chain -> ChainProver.prove(chain, step, notes, prover.proof, cost);
        }
        return prover.proof;
    }

    private void prove(Reason.Pattern reason) {
        switch (reason) {
            case Reason.OnlyPlace single -> {
                Entry entry = Objects.requireNonNull(step.placement());
                proof.mostCited = Integer.MAX_VALUE;
                proof.confines(single.house(), Digits.mask(entry.value()), new int[] {
                    entry.cell().index()
                });
            }
            case Reason.OnlyDigit unused -> {
                Entry entry = Objects.requireNonNull(step.placement());
                proof.mostCited = Integer.MAX_VALUE;
                proof.lacks(entry.cell().index(), ~Digits.mask(entry.value()));
            }
            case Reason.Guess unused -> {}
            case Reason.EqualCells equal -> equalCells(equal);
            case Reason.Locked locked -> locked(locked);
            case Reason.Naked subset -> {
                proof.uses(subset.house());
                Arrays.stream(subset.cells()).forEach(cell -> proof.lacks(cell, ~subset.digits()));
            }
            case Reason.Hidden subset -> proof.confines(subset.house(), subset.digits(), subset.cells());
            case Reason.FishLines fish -> fish(fish);
            case Reason.Turbot turbot -> turbot(turbot);
            case Reason.Pivot wing -> pivot(wing);
            case Reason.BridgedCells wing -> bridge(wing);
            case Reason.Colours colours -> Arrays.stream(struck).forEach(cell -> colours(colours, cell));
            case Reason.AlmostLocked sets -> almostLocked(sets);
        }
    }

    private void equalCells(Reason.EqualCells reason) {
        List<Integer> equal = new ArrayList<>(List.of(struck[0]));
        for (Reason.Hop hop : reason.hops()) {
            Optional.ofNullable(hop.link()).ifPresent(link -> proof.uses(link.origin()));
            Optional.ofNullable(hop.house()).ifPresent(house -> keptOut(house, hop.cell(), equal));
            equal.add(hop.cell());
        }
        if (reason.house() == null) {
            proof.lacks(equal.getLast(), step.struckDigits());
        } else {
            keptOut(reason.house(), -1, equal);
        }
    }

    /** Each cell of the house but one differs from the equal cells, or lacks the struck digits. */
    private void keptOut(Unit house, int place, List<Integer> equal) {
        proof.uses(house);
        Sight sight = notes.topology.fullSight();
        for (int cell : house.members
                .without(CellSet.of(place < 0 ? new int[0] : new int[] {place}))
                .toArray()) {
            Optional<Demand.Link> twin = notes.topology.equalities().stream()
                    .filter(link -> (link.first() == cell || link.second() == cell)
                            && equal.stream().anyMatch(each -> sight.joins(each, link.otherEnd(cell))))
                    .findFirst()
                    .filter(unused -> equal.stream().noneMatch(each -> sight.joins(each, cell)));
            twin.ifPresent(link -> proof.twins.add(link));
            twin.ifPresent(link -> proof.uses(link.origin()));
            int seen = twin.map(link -> link.otherEnd(cell)).orElse(cell);
            equal.stream()
                    .filter(each -> sight.joins(each, seen))
                    .findFirst()
                    .ifPresentOrElse(each -> proof.sees(each, seen), () -> {
                        // A further cell has the digit whatever that is, so the others must lack all that it may be.
                        int digits = place < 0 ? step.struckDigits() : notes.marks[struck[0]];
                        proof.lacks(cell, digits);
                        proof.lacks(struck[0], place < 0 ? 0 : ~digits);
                    });
        }
    }

    private void locked(Reason.Locked locked) {
        proof.mostCited = Integer.MAX_VALUE;
        proof.seesAll(locked.places(), struck);
        CellSet places = CellSet.of(proof.withEquals(locked.places(), locked.house().cells, struck));
        if (proof.joins(locked.places(), struck)) {
            CellSet shared = locked.house().members.copy();
            proof.houses.forEach(house -> shared.retainAll(house.members));
            places.addAll(shared);
        }
        proof.places = places.toArray();
        proof.confines(locked.house(), locked.bit(), proof.places);
    }

    private void turbot(Reason.Turbot turbot) {
        Reason.Conjugate first = turbot.first();
        Reason.Conjugate second = turbot.second();
        int[] firstBase = proof.withEquals(new int[] {first.base()}, first.house().cells, second.base());
        conjugate(first.reversed(), turbot.bit(), struck, new int[] {second.base()});
        weak(first.base(), second.base(), turbot.bit());
        conjugate(second, turbot.bit(), firstBase, struck);
        proof.sees(struck, first.tip(), second.tip());
    }

    private void fish(Reason.FishLines fish) {
        CellSet places = CellSet.of(fish.fins());
        fish.covers().forEach(line -> places.addAll(line.members));
        fish.bases()
                .forEach(line ->
                        proof.confines(line, fish.bit(), proof.withEquals(places.toArray(), line.cells, struck)));
        fish.covers().forEach(proof::uses);
        proof.sees(struck, fish.fins());
    }

    private void pivot(Reason.Pivot wing) {
        int first = notes.marks[wing.first()] & ~wing.bit();
        int second = notes.marks[wing.second()] & ~wing.bit();
        within(wing.first(), wing.bit(), first);
        weak(wing.first(), wing.pivot(), first);
        within(wing.pivot(), first, second);
        weak(wing.pivot(), wing.second(), second);
        within(wing.second(), second, wing.bit());
        proof.sees(struck, wing.first(), wing.second());
        if ((notes.marks[wing.pivot()] & wing.bit()) != 0) {
            proof.sees(struck, wing.pivot());
        }
    }

    private void bridge(Reason.BridgedCells wing) {
        int other = step.struckDigits();
        within(wing.first(), other, wing.bridgeBit());
        weak(wing.first(), wing.bridge().base(), wing.bridgeBit());
        conjugate(wing.bridge(), wing.bridgeBit(), new int[] {wing.first()}, new int[] {wing.second()});
        weak(wing.bridge().tip(), wing.second(), wing.bridgeBit());
        within(wing.second(), wing.bridgeBit(), other);
        proof.sees(struck, wing.first(), wing.second());
    }

    /** Only the shortest path between two colours that the cell sees. Every other link of it need not be strong. */
    private void colours(Reason.Colours colours, int cell) {
        Sight sight = notes.topology.fullSight();
        CellSet other = CellSet.of(colours.other());
        Map<Integer, List<Reason.Conjugate>> paths = new HashMap<>();
        Deque<Integer> queue = new ArrayDeque<>();
        Arrays.stream(colours.one()).filter(start -> sight.joins(cell, start)).forEach(queue::add);
        queue.forEach(start -> paths.put(start, List.of()));
        int end = queue.remove();
        for (; !other.contains(end) || !sight.joins(cell, end); end = queue.remove()) {
            for (Reason.Conjugate pair : colours.pairs()) {
                if (pair.base() == end && !paths.containsKey(pair.tip())) {
                    List<Reason.Conjugate> path = new ArrayList<>(Objects.requireNonNull(paths.get(end)));
                    path.add(pair);
                    paths.put(pair.tip(), path);
                    queue.add(pair.tip());
                }
            }
        }
        List<Reason.Conjugate> path = Objects.requireNonNull(paths.get(end));
        for (int i = 0; i < path.size(); i++) {
            if (i % 2 == 0) {
                Reason.Conjugate pair = path.get(i);
                proof.confines(
                        pair.house(),
                        colours.bit(),
                        proof.withEquals(new int[] {pair.base(), pair.tip()}, pair.house().cells, cell));
                proof.link(pair.base(), colours.bit(), pair.tip(), colours.bit(), true);
            } else {
                weak(path.get(i).base(), path.get(i).tip(), colours.bit());
            }
        }
        proof.sees(new int[] {cell}, path.getFirst().base(), end);
    }

    private void almostLocked(Reason.AlmostLocked sets) {
        for (Reason.Naked set : List.of(sets.first(), sets.second())) {
            if (set.cells().length > 1) {
                proof.uses(set.house());
            }
            Arrays.stream(set.cells()).forEach(cell -> proof.lacks(cell, ~notes.marks[cell]));
            proof.sees(struck, notes.having(set.cells(), step.struckDigits()));
        }
        proof.sees(
                notes.having(sets.first().cells(), sets.bit()),
                notes.having(sets.second().cells(), sets.bit()));
    }

    /** Each end matters only for what it sees, so another cell of the house that sees the same may have the digit too. */
    private void conjugate(Reason.Conjugate pair, int bit, int[] seenByBase, int[] seenByTip) {
        int[] places = proof.withEquals(new int[] {pair.base(), pair.tip()}, pair.house().cells, seenByBase);
        proof.confines(pair.house(), bit, proof.withEquals(places, pair.house().cells, seenByTip));
        proof.link(pair.base(), bit, pair.tip(), bit, true);
    }

    private void within(int cell, int from, int to) {
        proof.lacks(cell, ~notes.marks[cell]);
        proof.link(cell, from, cell, to, true);
    }

    private void weak(int from, int to, int bit) {
        proof.sees(from, to);
        proof.link(from, bit, to, bit, false);
    }
}
