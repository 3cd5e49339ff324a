package dev.ninesix.shestoku;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says why a hexagon has one number left, or a number one hexagon. A chain is a run of such placements. */
final class SingleExplainer {
    /** With more reasons than this, one sentence sums them up. */
    private static final int MOST_REASONS = 5;

    private final HexProof proof;
    private final HexNotes notes;
    private final HexNetwork network;
    private final HexTerms terms;

    /** A number on the board, or one that is supposed to be. */
    private record Placement(int cell, int value) {}

    /** A placement that rules out candidates, and the key of the sentence that says how. */
    private record Reason(Placement cause, String key) {}

    SingleExplainer(HexProof proof) {
        this.proof = proof;
        notes = proof.notes();
        network = notes.network();
        terms = new HexTerms(network);
    }

    Step single(Single single) {
        List<Placement> rivals = new ArrayList<>(rivals(
                single, (cell, value) -> notes.isEmpty(cell) && Arrays.binarySearch(notes.unplaced(), value) >= 0));
        List<Placement> placed = IntStream.range(0, network.size())
                .filter(cell -> !notes.isEmpty(cell))
                .mapToObj(cell -> new Placement(cell, notes.valueAt(cell)))
                .toList();
        Map<Reason, List<Placement>> reasons = reasons(rivals, placed);
        reasons.values().forEach(rivals::removeAll);
        if (!rivals.isEmpty()) {
            proof.say("shestoku.loss.earlier", Term.and(cellsOf(rivals)), Term.and(numbersOf(rivals)));
        }
        List<Placement> causes = reasons.keySet().stream().map(Reason::cause).toList();
        if (reasons.size() <= MOST_REASONS) {
            reasons.forEach(this::tell);
        } else if (single.hidden()) {
            proof.say("shestoku.loss.many-places", terms.number(single.value()), Term.or(numbersOf(causes)));
        } else {
            proof.say("shestoku.loss.many-numbers", HexTerms.hexagon(single.cell()), Term.and(numbersOf(causes)));
        }
        String key = single.hidden() ? "shestoku.single.hidden" : "shestoku.single.naked";
        proof.say(
                notes.emptyCount() == 1 ? "shestoku.single.last" : key,
                terms.number(single.value()),
                HexTerms.hexagon(single.cell()));
        require(single);
        return proof.step(
                single.technique(),
                IntStream.concat(IntStream.of(single.cell()), causes.stream().mapToInt(Placement::cell)),
                List.of(proof.entry(single.cell(), single.value())),
                List.of());
    }

    /** @param run the supposed placement, those that it forces, and the dead end */
    Step chain(List<Single> run) {
        List<Placement> placed = run.stream()
                .map(each -> new Placement(each.cell(), each.value()))
                .toList();
        // Working back from the dead end leaves out the placements that play no part in it.
        TreeMap<Integer, Map<Reason, List<Placement>>> needed = new TreeMap<>();
        for (int i = run.size() - 1; i > 0; i--) {
            Placement link = placed.get(i);
            if (needed.isEmpty()
                    || needed.values().stream()
                            .flatMap(each -> each.keySet().stream())
                            .anyMatch(reason -> reason.cause().equals(link))) {
                needed.put(
                        i,
                        reasons(
                                rivals(run.get(i), (cell, value) -> notes.isEmpty(cell) && notes.has(cell, value)),
                                placed.subList(0, i)));
            }
        }
        Single first = run.getFirst();
        proof.say("shestoku.chain.suppose", HexTerms.hexagon(first.cell()), terms.number(first.value()));
        needed.forEach((index, reasons) -> link(run.get(index), reasons));
        proof.say("shestoku.chain.result", HexTerms.hexagon(first.cell()), terms.number(first.value()));
        List<Entry> struck = List.of(proof.entry(first.cell(), first.value()));
        return proof.step(
                Technique.CLUE_CHAIN,
                IntStream.concat(
                                IntStream.of(first.cell()),
                                needed.keySet().stream()
                                        .mapToInt(index -> run.get(index).cell()))
                        .filter(cell -> cell >= 0),
                List.of(),
                struck);
    }

    private void link(Single single, Map<Reason, List<Placement>> reasons) {
        require(single);
        reasons.forEach((reason, rivals) -> {
            tell(reason, rivals);
            Placement cause = reason.cause();
            for (Placement rival : rivals) {
                Entry lost = proof.entry(rival.cell(), rival.value());
                if (rival.value() != cause.value()) {
                    proof.connects(cause.cell(), rival.cell());
                }
                proof.link(proof.entry(cause.cell(), cause.value()), lost, false);
                if (!single.isDeadEnd()) {
                    proof.link(lost, proof.entry(single.cell(), single.value()), true);
                }
            }
        });
        if (single.hidden()) {
            Term places = Term.and(HexTerms.hexagons(notes.places(single.value())));
            proof.say(
                    single.isDeadEnd() ? "shestoku.chain.no-place" : "shestoku.chain.hidden",
                    terms.number(single.value()),
                    places,
                    HexTerms.hexagon(single.cell()));
        } else if (single.isDeadEnd()) {
            proof.say("shestoku.chain.no-number", HexTerms.hexagon(single.cell()));
        } else {
            proof.say(
                    "shestoku.chain.naked",
                    HexTerms.hexagon(single.cell()),
                    Term.and(terms.numbers(notes.candidates(single.cell()))),
                    terms.number(single.value()));
        }
    }

    /** The hexagon's other numbers, or the number's other hexagons, among those that pass the test. */
    private List<Placement> rivals(Single single, BiPredicate<Integer, Integer> test) {
        return IntStream.range(0, network.size())
                .mapToObj(other ->
                        single.hidden() ? new Placement(other, single.value()) : new Placement(single.cell(), other))
                .filter(rival -> !rival.equals(new Placement(single.cell(), single.value()))
                        && test.test(rival.cell(), rival.value()))
                .toList();
    }

    /** Gives each rival to the first cause that rules it out, if any does. */
    private Map<Reason, List<Placement>> reasons(List<Placement> rivals, List<Placement> causes) {
        Map<Reason, List<Placement>> reasons = new LinkedHashMap<>();
        List<Placement> rest = new ArrayList<>(rivals);
        for (Placement cause : causes) {
            for (Placement rival : List.copyOf(rest)) {
                String key = how(cause, rival);
                if (key != null) {
                    reasons.computeIfAbsent(new Reason(cause, key), reason -> new ArrayList<>())
                            .add(rival);
                    rest.remove(rival);
                }
            }
        }
        return reasons;
    }

    private @Nullable String how(Placement cause, Placement rival) {
        if (cause.cell() == rival.cell()) {
            return "shestoku.loss.filled";
        }
        if (cause.value() == rival.value()) {
            return "shestoku.loss.used";
        }
        if (!network.connected(cause.cell(), rival.cell()) || !network.clash(cause.value(), rival.value())) {
            return null;
        }
        return terms.sharedDigits(cause.value(), rival.value()) == 0
                ? "shestoku.loss.consecutive"
                : "shestoku.loss.digit";
    }

    private void tell(Reason reason, List<Placement> rivals) {
        proof.say(
                reason.key(),
                Term.and(cellsOf(rivals)),
                Term.or(numbersOf(rivals)),
                terms.number(reason.cause().value()),
                HexTerms.hexagon(reason.cause().cell()));
    }

    private void require(Single single) {
        if (single.hidden()) {
            IntStream.range(0, network.size()).forEach(cell -> proof.lacks(cell, value -> value == single.value()));
        } else {
            proof.lacks(single.cell(), value -> true);
        }
    }

    private static List<Term> cellsOf(List<Placement> placements) {
        return HexTerms.hexagons(
                placements.stream().mapToInt(Placement::cell).distinct().toArray());
    }

    private List<Term> numbersOf(List<Placement> placements) {
        return terms.numbers(
                placements.stream().mapToInt(Placement::value).distinct().toArray());
    }
}
