package dev.ninesix.shestoku;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Tells the step in which one {@link Argument} crosses out candidates. */
final class ArgumentExplainer {
    private final HexProof proof;
    private final HexNotes notes;
    private final HexNetwork network;
    private final HexTerms terms;
    private final List<Entry> struck = new ArrayList<>();

    /** @param after the notes once the argument has been applied */
    ArgumentExplainer(HexProof proof, HexNotes after) {
        this.proof = proof;
        notes = proof.notes();
        network = notes.network();
        terms = new HexTerms(network);
        for (int cell : notes.emptyCells()) {
            Arrays.stream(notes.candidates(cell))
                    .filter(value -> !after.has(cell, value))
                    .forEach(value -> struck.add(proof.entry(cell, value)));
        }
    }

    Step explain(Argument argument, Budget budget) {
        return switch (argument) {
            case FewPartners few -> step(argument, fewPartners(few.value()));
            case PairSupport pair -> step(argument, pairSupport(pair.cell()));
            case CrowdedDigit crowded -> step(argument, crowdedDigit(crowded));
            case ForcingChain chain -> new SingleExplainer(proof).chain(chain.run(notes, budget));
        };
    }

    private Step step(Argument argument, IntStream cells) {
        return proof.step(argument.technique(), cells, List.of(), struck);
    }

    private IntStream fewPartners(int value) {
        int[] partners = Bits.where(notes.unplaced(), other -> !network.clash(value, other));
        int[] cells = losers(lost -> true);
        proof.say(
                partners.length == 0 ? "shestoku.few-partners.none" : "shestoku.few-partners.some",
                terms.number(value),
                Term.and(terms.numbers(partners)));
        proof.say(
                "shestoku.few-partners.result",
                terms.number(value),
                Term.or(HexTerms.hexagons(cells)),
                Term.number(partners.length));
        for (int cell : cells) {
            proof.neighbours(cell)
                    .filter(notes::isEmpty)
                    .limit(partners.length + 1)
                    .forEach(neighbour -> {
                        proof.connects(cell, neighbour);
                        proof.lacks(
                                neighbour,
                                other -> !network.clash(value, other) && Arrays.binarySearch(partners, other) < 0);
                    });
        }
        return Arrays.stream(cells);
    }

    private IntStream pairSupport(int cell) {
        int[] candidates = notes.candidates(cell);
        int[] lost = struck.stream()
                .mapToInt(entry -> network.valueOf(entry.value()))
                .distinct()
                .toArray();
        int[] losers = losers(value -> true);
        int shared = terms.sharedDigits(candidates) & terms.sharedDigits(lost);
        proof.say(
                shared == 0 ? "shestoku.pair.clash" : "shestoku.pair.digit",
                HexTerms.hexagon(cell),
                Term.or(terms.numbers(candidates)),
                Term.number(Integer.numberOfTrailingZeros(shared)));
        proof.say(
                shared == 0 ? "shestoku.pair.clash-result" : "shestoku.pair.digit-result",
                Term.and(terms.numbers(lost)),
                Term.and(HexTerms.hexagons(losers)));
        proof.lacks(cell, value -> Arrays.stream(lost).anyMatch(other -> !network.clash(value, other)));
        Arrays.stream(losers).forEach(loser -> proof.connects(cell, loser));
        return IntStream.concat(IntStream.of(cell), Arrays.stream(losers));
    }

    private IntStream crowdedDigit(CrowdedDigit crowded) {
        IntPredicate hasDigit = value -> Bits.has(network.withDigit(crowded.digit()), value);
        int[] values = Bits.where(notes.unplaced(), hasDigit);
        int[][] groups = crowded.groups(notes);
        int[] places =
                Arrays.stream(groups).flatMapToInt(Arrays::stream).sorted().toArray();
        Term digit = Term.number(crowded.digit());
        proof.say("shestoku.crowded.numbers", Term.and(terms.numbers(values)), digit);
        if (places.length == groups.length) {
            proof.say("shestoku.crowded.places", Term.and(HexTerms.hexagons(places)));
        } else {
            List<Term> listed = Arrays.stream(groups)
                    .map(group ->
                            Term.name("shestoku.group", Term.list(Term.Conjunction.COMMA, HexTerms.hexagons(group))))
                    .toList();
            proof.say(
                    groups.length > HexTerms.LONGEST_LIST ? "shestoku.crowded.many-groups" : "shestoku.crowded.groups",
                    Term.number(groups.length),
                    Term.and(listed));
            proof.say("shestoku.crowded.each");
        }
        int[] claimed = losers(hasDigit.negate());
        int[] barred = losers(hasDigit);
        if (claimed.length > 0) {
            proof.say("shestoku.crowded.claimed", Term.and(HexTerms.hexagons(claimed)), digit);
        }
        if (barred.length > 0) {
            proof.say("shestoku.crowded.barred", Term.and(HexTerms.hexagons(barred)), digit);
        }
        for (int[] group : groups) {
            IntStream seeingAll = Arrays.stream(barred)
                    .filter(cell -> Arrays.stream(group).allMatch(member -> network.connected(cell, member)));
            IntStream.concat(Arrays.stream(group), seeingAll)
                    .forEach(cell -> Arrays.stream(group).forEach(member -> proof.connects(cell, member)));
        }
        IntStream.range(0, network.size())
                .filter(cell -> Arrays.binarySearch(places, cell) < 0)
                .forEach(cell -> proof.lacks(cell, value -> Arrays.binarySearch(values, value) >= 0));
        return Arrays.stream(places);
    }

    /** The hexagons that lose one of these values. */
    private int[] losers(IntPredicate values) {
        return struck.stream()
                .filter(entry -> values.test(network.valueOf(entry.value())))
                .mapToInt(entry -> entry.cell().index())
                .distinct()
                .toArray();
    }
}
