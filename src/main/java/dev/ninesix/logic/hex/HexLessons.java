package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Teaches one Shestoku from a board that can be finished: the {@link Reasoner}'s moves, in words and with their premises. */
public final class HexLessons {
    private final Reasoner reasoner;
    private final HexNotes notes;
    private final List<Integer> connectors;
    private final Budget budget;

    public HexLessons(Puzzle puzzle, Board board, PencilMarks pencilled, Budget budget) {
        this.budget = budget;
        reasoner = new Reasoner(HexNetwork.of(puzzle), board.toArray(), budget);
        notes = reasoner.notes;
        connectors = IntStream.range(0, puzzle.constraints().size()).boxed().toList();
        for (int cell : notes.emptyCells()) {
            notes.strike(cell, value -> !pencilled.allows(cell, notes.network().number(value)), new ArrayList<>());
        }
    }

    /** Where to look and what to look for, before a hint that starts with this step. */
    public static List<String> nudges(Step step) {
        String hexagon =
                "Look at " + HexWords.hexagon(step.cells().getFirst().index()) + " and the hexagons connected to it.";
        String pool = "Look at the numbers that are still to be placed.";
        return switch (step.technique()) {
            case HIDDEN_SINGLE -> List.of(pool, "Look for one that has only one hexagon left.");
            case NO_PARTNER -> List.of(pool, "Look for one with too few partners to stand in a busy hexagon.");
            case CROWDED_DIGIT ->
                List.of(
                        pool,
                        "Look for a digit that so many numbers share that they have just enough room to stay apart.");
            case PAIR_SUPPORT -> List.of(hexagon, "Look for a number that clashes with all that it can take.");
            case CLUE_CHAIN -> List.of(hexagon, "Look for a number that soon leads to a dead end there.");
            case TRIAL -> List.of(hexagon, "Look for the number that leaves the most room for the rest.");
            default -> List.of(hexagon, "Look for the one number that still fits.");
        };
    }

    public boolean isFinished() {
        return notes.emptyCount() == 0;
    }

    /** Makes a forced placement, and gives only the steps that it depends on. Empty, with no change, when there is none. */
    public List<Step> forced() {
        List<Argument> arguments = reasoner.leadingToASingle();
        if (arguments == null) {
            return List.of();
        }
        List<Step> steps = new ArrayList<>(tell(arguments.stream()).toList());
        steps.add(Objects.requireNonNull(Single.find(notes)).apply(notes, proof()));
        return steps;
    }

    /** Makes the easiest step, whether or not it leads to a placement. */
    public Optional<Step> easiest() {
        Single single = Single.find(notes);
        return single == null
                ? tell(Stream.of(reasoner.sightings(), Reasoner.crowds(), reasoner.deadEnds())
                                .flatMap(List::stream))
                        .findFirst()
                : Optional.of(single.apply(notes, proof()));
    }

    /** Crosses out what counting shows about the crowded digits, which is worth knowing before a choice. */
    public List<Step> survey() {
        return tell(Reasoner.crowds().stream()).toList();
    }

    public Choice choice() {
        budget.charge(10L * notes.network().size());
        return new Choice(notes);
    }

    /** For each hexagon, the numbers that have partners enough to stand there. */
    public List<List<Integer>> atSight() {
        Arrays.stream(notes.unplaced()).forEach(value -> new FewPartners(value).apply(notes, budget));
        return IntStream.range(0, notes.network().size())
                .mapToObj(cell -> Arrays.stream(notes.domains().values(cell))
                        .mapToObj(notes.network()::number)
                        .toList())
                .toList();
    }

    private Stream<Step> tell(Stream<Argument> arguments) {
        return arguments.flatMap(argument -> {
            long before = notes.mark();
            Argument.Finding finding = argument.apply(notes, budget);
            if (finding == null) {
                return Stream.empty();
            }
            notes.undo(before);
            Step step = finding.telling().apply(proof());
            finding.struck()
                    .forEach(gone -> notes.domains()
                            .remove(gone.cell().index(), notes.network().valueOf(gone.value())));
            return Stream.of(step);
        });
    }

    private HexProof proof() {
        return new HexProof(notes, connectors, budget);
    }
}
