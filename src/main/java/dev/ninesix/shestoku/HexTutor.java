package dev.ninesix.shestoku;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Message;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Teaches one Shestoku from a board that can be finished: the {@link Reasoner}'s moves, in words and with their premises. */
public final class HexTutor {
    private final Puzzle puzzle;
    private final HexNotes notes;
    private final Reasoner reasoner;
    private final Budget budget;
    private boolean finishesByChains;

    public HexTutor(Puzzle puzzle, Board board, PencilMarks pencilled, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
        reasoner = new Reasoner(budget);
        notes = HexNotes.of(puzzle, board, pencilled);
    }

    /** Where to look and what to look for, before a hint that starts with this step. */
    public static List<Message> nudges(Step step) {
        Message pool = new Message("shestoku.nudge.pool");
        Message what = new Message("shestoku.nudge." + step.technique().slug());
        return switch (step.technique()) {
            case CROWDED_DIGIT -> List.of(pool, step.technique().nudge());
            case HIDDEN_SINGLE, NO_PARTNER, TRIAL -> List.of(pool, what);
            default ->
                List.of(
                        new Message(
                                "shestoku.nudge.hexagon",
                                HexTerms.hexagon(step.cells().getFirst().index())),
                        what);
        };
    }

    public boolean isFinished() {
        return notes.emptyCount() == 0;
    }

    /** Makes a forced placement, and gives only the steps that it depends on. Empty, with no change, when there is none. */
    public List<Step> forced() {
        List<Argument> arguments = reasoner.leadingToASingle(notes, false);
        if (arguments == null && chainsFinish()) {
            arguments = reasoner.leadingToASingle(notes, true);
        }
        if (arguments == null) {
            return List.of();
        }
        List<Step> steps = new ArrayList<>(tell(arguments).toList());
        steps.add(place(Objects.requireNonNull(Single.find(notes))));
        return steps;
    }

    /** Makes the first step toward a forced placement. Empty when only a free choice is left. */
    public Optional<Step> easiest() {
        return forced().stream()
                .findFirst()
                .or(() -> tell(Reasoner.crowdedDigits()).findFirst());
    }

    /** Crosses out what counting shows about the crowded digits, which is worth knowing before a choice. */
    public List<Step> countDigits() {
        return tell(Reasoner.crowdedDigits()).toList();
    }

    public FreeChoice choice() {
        budget.charge(10L * notes.network().size());
        return new FreeChoice(notes);
    }

    /** For each hexagon, the numbers that have partners enough to stand there. */
    public List<List<Integer>> atSight() {
        Arrays.stream(notes.unplaced()).forEach(value -> new FewPartners(value).apply(notes, budget));
        return IntStream.range(0, notes.network().size())
                .mapToObj(cell -> Arrays.stream(notes.candidates(cell))
                        .mapToObj(notes.network()::number)
                        .toList())
                .toList();
    }

    private boolean chainsFinish() {
        finishesByChains = finishesByChains || reasoner.finishes(notes);
        return finishesByChains;
    }

    private Step place(Single single) {
        Step step = new SingleExplainer(proof(notes)).single(single);
        notes.place(single.cell(), single.value());
        return step;
    }

    private Stream<Step> tell(List<Argument> arguments) {
        return arguments.stream().flatMap(argument -> {
            HexNotes before = notes.copy();
            return argument.apply(notes, budget)
                    ? Stream.of(new ArgumentExplainer(proof(before), notes).explain(argument, budget))
                    : Stream.empty();
        });
    }

    private HexProof proof(HexNotes before) {
        budget.charge(20 + (long) puzzle.size() * puzzle.size());
        return new HexProof(puzzle, before);
    }
}
