package dev.ninesix.logic.words;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.List;

/** What to say before a hint. Houses are named in words and clues without their numbers, so that no digit is given away. */
public final class Nudges {
    private static final List<String> ORDINALS = List.of(
            "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth"
                    .split(" ", -1));

    private final Topology topology;

    public Nudges(Topology topology) {
        this.topology = topology;
    }

    /** Where to look, then what to look for. */
    public List<String> before(Deduction step) {
        return List.of("Look at " + where(step) + ".", step.reason().technique().nudge());
    }

    private String where(Deduction step) {
        Entry placement = step.placement();
        int cell = placement == null ? step.struckCells()[0] : placement.cell().index();
        return switch (step.reason()) {
            case Reason.OnlyPlace single -> house(single.house());
            case Reason.Locked locked -> house(locked.house());
            case Reason.Naked subset -> house(subset.house());
            case Reason.Hidden subset -> house(subset.house());
            case Reason.Net fish -> houses(fish.bases());
            case Reason.Turbot turbot ->
                houses(List.of(turbot.first().house(), turbot.second().house()));
            case Reason.Pivot wing -> name(wing.pivot()) + " and the cells that it sees";
            case Reason.Bridge wing -> name(wing.first()) + " and " + name(wing.second());
            case Reason.AlmostLocked sets ->
                houses(List.of(sets.first().house(), sets.second().house()));
            case Reason.Chain chain ->
                chain.house() == null
                        ? name(
                                chain.lines().size() == 1
                                        ? cell
                                        : chain.cases().getFirst().cells()[0])
                        : house(chain.house());
            case Reason.Leftover leftover -> houses(leftover.remainder().houses());
            case Reason.Crowded crowded -> house(crowded.house());
            case Reason.Repeat repeat -> house(repeat.unit());
            case Reason.OfOneClue one
            when !one.clue().houses().isEmpty() -> houses(one.clue().houses());
            case Reason.FromClue fromClue
            when fromClue.origin() instanceof Origin.Listed listed -> name(cell) + " and the " + Words.noun(listed);
            default -> house(topology.houses[2 * topology.size + topology.frame.regionOf[cell]]);
        };
    }

    private String houses(List<Unit> houses) {
        return houses.size() >= topology.size
                ? "the whole grid"
                : Phrases.and(houses.stream().map(this::house).distinct().toList());
    }

    private String house(Unit house) {
        return switch (house.origin) {
            case Origin.Grid line ->
                "the " + ORDINALS.get(line.house().number() - 1) + " "
                        + line.house().sort().slug();
            case Origin.Listed listed -> "the " + Words.noun(listed) + " that has " + name(house.cells[0]);
            case Origin.Leftover unused ->
                Phrases.and(Arrays.stream(house.cells).mapToObj(this::name).toList());
        };
    }

    private String name(int cell) {
        return topology.network.grid().name(new Cell(cell));
    }
}
