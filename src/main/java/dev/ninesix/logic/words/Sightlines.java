package dev.ninesix.logic.words;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how cells see each other, which a player must be told when it is not by a row, a column or a box. */
public final class Sightlines {
    private final Topology topology;
    private final Function<Origin, String> naming;

    Sightlines(Topology topology, Function<Origin, String> naming) {
        this.topology = topology;
        this.naming = naming;
    }

    /** The houses that hold all the places and, among them, every cell that the step strikes; none if they fall short. */
    List<Unit> housesJoining(int[] places, Deduction step) {
        CellSet inside = CellSet.of(places);
        CellSet struck = CellSet.of(step.struckCells());
        List<Unit> joining = new ArrayList<>();
        for (Unit house : topology.houses) {
            if (house.members.containsAll(inside) && house.members.intersects(struck)) {
                joining.add(house);
                struck.removeAll(house.members);
            }
        }
        return struck.isEmpty() ? joining : List.of();
    }

    /** Such as " (by way of the anti-knight rule)"; nothing when the cells share a row, a column or a box. */
    String howSeen(int a, int b) {
        return byRules(Stream.ofNullable(ruleJoining(a, b)));
    }

    /** The same for all the places and the cells that the step strikes. */
    String howSeen(int[] places, Deduction step) {
        return byRules(Arrays.stream(step.struckCells())
                .boxed()
                .flatMap(cell ->
                        Arrays.stream(places).boxed().flatMap(place -> Stream.ofNullable(ruleJoining(cell, place)))));
    }

    private static String byRules(Stream<String> rules) {
        List<String> names = rules.distinct().toList();
        return names.isEmpty() ? "" : " (by way of " + Phrases.and(names) + ")";
    }

    private @Nullable String ruleJoining(int a, int b) {
        if (a == b || topology.frame.sight.joins(a, b)) {
            return null;
        }
        for (Link link : topology.linksAt()[a]) {
            if (Topology.otherEnd(link, a) == b && link.relation().forbidsEquals()) {
                return naming.apply(link.origin());
            }
        }
        return Stream.concat(topology.extraUnits.stream(), topology.derivedHouses.stream())
                .filter(unit -> unit.members.contains(a) && unit.members.contains(b))
                .map(unit -> naming.apply(unit.origin))
                .findFirst()
                .orElse(null);
    }
}
