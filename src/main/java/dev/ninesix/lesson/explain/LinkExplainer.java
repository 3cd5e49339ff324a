package dev.ninesix.lesson.explain;

import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.model.PartialMessage;
import dev.ninesix.model.Term;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what one clue's links ask of some cells, where its rule does not say so: that a bulb is 3 lower than a tip. */
final class LinkExplainer {
    private final StepTerms terms;
    private final Origin origin;
    private final Set<Demand.Link> links = new HashSet<>();
    private final Map<PartialMessage, Set<Term>> cellsAsked = new LinkedHashMap<>();

    LinkExplainer(StepTerms terms, Origin origin) {
        this.terms = terms;
        this.origin = origin;
    }

    /** The rule, and what its links between the two cells ask of the second. */
    static Explanation between(StepTerms terms, PairClue pair) {
        LinkExplainer links = new LinkExplainer(terms, pair.origin);
        int cell = pair.cells[1];
        links.at(cell).stream()
                .filter(link -> link.otherEnd(cell) == pair.cells[0])
                .forEach(link -> links.add(link, cell));
        return links.explain();
    }

    List<Demand.Link> at(int cell) {
        return Arrays.stream(terms.notes.topology.linksAt()[cell])
                .filter(link -> link.origin().equals(origin))
                .toList();
    }

    /** Whether the link has a sentence of its own. */
    boolean add(Demand.Link link, int cell) {
        Optional<PartialMessage> asked =
                link.relation().test().asks(cell == link.first(), terms.cell(link.otherEnd(cell)));
        boolean saidFromItsOtherEnd = !links.add(link) && link.relation().isSymmetric();
        if (asked.isPresent() && !saidFromItsOtherEnd) {
            cellsAsked
                    .computeIfAbsent(asked.get(), unseen -> new LinkedHashSet<>())
                    .add(terms.cell(cell));
        }
        return asked.isPresent();
    }

    Explanation explain() {
        return terms.rule(origin)
                .then(Explanation.of(cellsAsked.entrySet().stream()
                        .map(each -> Explanation.of(each.getKey().about(Term.and(List.copyOf(each.getValue())))))));
    }
}
