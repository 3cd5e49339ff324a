package dev.ninesix.logic.words;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers what one clue's links ask of some cells, where its rule does not say so: that a bulb is 3 lower than a tip. */
final class Relations {
    private final Words words;
    private final Origin origin;
    private final Set<Link> links = new HashSet<>();
    private final Map<String, Set<String>> cellsAsked = new LinkedHashMap<>();

    Relations(Words words, Origin origin) {
        this.words = words;
        this.origin = origin;
    }

    /** The rule, and what its links between the two cells ask of the first. */
    static String between(Words words, Origin origin, int cell, int other) {
        Relations relations = new Relations(words, origin);
        relations.linksAt(cell).stream()
                .filter(link -> Topology.otherEnd(link, cell) == other)
                .forEach(link -> relations.add(link, cell));
        return relations.rule();
    }

    List<Link> linksAt(int cell) {
        return Arrays.stream(words.notes.topology.linksAt()[cell])
                .filter(link -> link.origin().equals(origin))
                .toList();
    }

    /** Whether the link has words of its own. */
    boolean add(Link link, int cell) {
        String asked = link.relation().test().asks(cell == link.first(), words.cell(Topology.otherEnd(link, cell)));
        boolean saidFromItsOtherEnd = !links.add(link) && link.relation().isSymmetric();
        if (!asked.isEmpty() && !saidFromItsOtherEnd) {
            cellsAsked.computeIfAbsent(asked, unseen -> new LinkedHashSet<>()).add(words.cell(cell));
        }
        return !asked.isEmpty();
    }

    String rule() {
        List<String> follows = cellsAsked.entrySet().stream()
                .map(each -> Phrases.and(List.copyOf(each.getValue()))
                        + (each.getValue().size() == 1 ? " is " : " are ")
                        + each.getKey())
                .toList();
        return words.demand(origin)
                + (follows.isEmpty() ? "" : ", so " + String.join(follows.size() == 2 ? ", and " : "; ", follows));
    }
}
