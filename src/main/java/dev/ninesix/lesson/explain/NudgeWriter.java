package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.and;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Message;
import dev.ninesix.model.Term;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.List;

/** What to say before a hint. Houses are named by ordinals and clues without their numbers, so that no digit is given away. */
public record NudgeWriter(Topology topology) {
    /** Where to look, then what to look for. */
    public List<Message> before(Deduction step) {
        return List.of(
                new Message("nudge.look-at", where(step)),
                step.reason().technique().nudge());
    }

    private Term where(Deduction step) {
        Entry placement = step.placement();
        int cell = placement == null ? step.struckCells()[0] : placement.cell().index();
        return switch (step.reason()) {
            case Reason.OnlyPlace single -> house(single.house());
            case Reason.Locked locked -> house(locked.house());
            case Reason.Naked subset -> house(subset.house());
            case Reason.Hidden subset -> house(subset.house());
            case Reason.FishLines fish -> houses(fish.bases());
            case Reason.Turbot turbot ->
                houses(List.of(turbot.first().house(), turbot.second().house()));
            case Reason.Pivot wing -> and(List.of(cell(wing.pivot()), Term.name("nudge.its-peers")));
            case Reason.BridgedCells wing -> and(List.of(cell(wing.first()), cell(wing.second())));
            case Reason.AlmostLocked sets ->
                houses(List.of(sets.first().house(), sets.second().house()));
            case Reason.Chain chain ->
                chain.house() == null
                        ? cell(
                                chain.lines().size() == 1
                                        ? cell
                                        : chain.cases().getFirst().cells()[0])
                        : house(chain.house());
            case Reason.Tallied tallied
            when !tallied.tally().combination().houses().isEmpty() ->
                houses(tallied.tally().combination().houses());
            case Reason.EqualCells unused -> cell(cell);
            case Reason.Leftover leftover -> houses(leftover.remainder().houses());
            case Reason.ConflictsWithPlaces crowded -> house(crowded.house());
            case Reason.Repeat repeat -> house(repeat.unit());
            case Reason.OfOneClue one
            when !one.clue().houses().isEmpty() -> houses(one.clue().houses());
            case Reason.FromClue fromClue
            when fromClue.origin() instanceof Origin.Listed listed ->
                and(List.of(cell(cell), Term.name("clue.the", StepTerms.noun(listed))));
            default -> house(topology.frame.regionOf(cell));
        };
    }

    private Term houses(List<Unit> houses) {
        return houses.size() >= topology.size
                ? Term.name("houses.all")
                : and(houses.stream().map(this::house).distinct().toList());
    }

    private Term house(Unit house) {
        return switch (house.origin) {
            case Origin.Grid line -> line.house().name().as("ordinal");
            case Origin.Listed listed -> Term.name("clue.having", StepTerms.noun(listed), cell(house.cells[0]));
            case Origin.Derived unused ->
                and(Arrays.stream(house.cells).mapToObj(this::cell).toList());
        };
    }

    private Term cell(int cell) {
        return topology.network.grid().term(new Cell(cell));
    }
}
