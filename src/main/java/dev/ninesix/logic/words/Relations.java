package dev.ninesix.logic.words;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Digits;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Network;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Relation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Spells out a link that a clue's rule implies and does not state, such as that between a thermometer's two ends. */
final class Relations {
    private final Words words;
    private final Network network;

    Relations(Words words) {
        this.words = words;
        network = words.notes.topology.network;
    }

    /** The rule of the link's clue, and what follows from it for these two cells. */
    String rule(Origin origin, List<Link> links) {
        boolean onMoreCells = network.all(Demand.Sequence.class).stream()
                .anyMatch(each -> each.origin().equals(origin));
        List<String> follows = links.stream()
                .filter(link -> link.implied() || onMoreCells)
                .flatMap(link -> describe(link).stream())
                .distinct()
                .toList();
        return words.demand(origin)
                + (follows.isEmpty() || follows.size() > 2 ? "" : ", which means that " + Phrases.and(follows));
    }

    /** The same for all the links of the clue between two cells. */
    String rule(Origin origin, int a, int b) {
        return rule(
                origin,
                Arrays.stream(words.notes.topology.linksAt()[a])
                        .filter(link -> link.origin().equals(origin) && Topology.otherEnd(link, a) == b)
                        .toList());
    }

    /** How much the second cell must exceed the first, if that is all that the link asks; else 0. */
    int rise(Link link) {
        int least = Digits.lowest(link.relation().partnersOfFirst(1)) - 1;
        return is(link, (a, b) -> b - a >= least) ? least : 0;
    }

    private Optional<String> describe(Link link) {
        String first = words.cell(link.first());
        String second = words.cell(link.second());
        int least = Digits.lowest(link.relation().partnersOfFirst(1)) - 1;
        IntUnaryOperator partners = link.relation()::partnersOfFirst;
        PairTest alike = (a, b) -> partners.applyAsInt(a) == partners.applyAsInt(b);
        if (rise(link) > 0) {
            return Optional.of(second + " is at least " + least + " more than " + first);
        }
        if (least > 0 && is(link, (a, b) -> Math.abs(a - b) >= least)) {
            return Optional.of(first + " and " + second + (least == 1 ? " differ" : " differ by at least " + least));
        }
        if (is(link, alike)) {
            return Optional.of(first + " and " + second + " are of the same sort");
        }
        return Optional.of(first + " and " + second + " are of different sorts")
                .filter(unused -> is(link, (a, b) -> !alike.holds(a, b)));
    }

    private boolean is(Link link, PairTest test) {
        return link.relation().equals(new Relation(network.size(), test));
    }
}
