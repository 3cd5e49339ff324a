package dev.ninesix.lesson.explain;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.lesson.proof.Premises;
import dev.ninesix.lesson.proof.Proof;
import dev.ninesix.lesson.proof.Prover;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.model.message.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains the steps of one lesson in turn, and remembers which of them removed each candidate. */
public final class StepExplainer {
    /** A step on a clue with more premises and cases than this is told in parts. In English it is about 90 words. */
    private static final int LARGEST_AT_ONCE = 90;

    private record ArguedStep(StepTerms terms, Explanation explanation, MissingCandidates missing) {}

    /** Steps on clues that start from the same statement can be told as one. */
    private record Opening(Technique technique, Message statement) {}

    private final Notes notes;
    private final Map<Strike, Reason> removers = new HashMap<>();
    private final Set<Explanation> rulesTold = new HashSet<>();
    private boolean sourcesTold;

    public StepExplainer(Notes notes) {
        this.notes = notes;
    }

    /** How much a reader must take in: the premises and cases of the steps, and what those cite. */
    public static int size(List<Step> steps) {
        return steps.stream()
                .mapToInt(step -> new Explanation(step.explanation(), true).size())
                .sum();
    }

    /** Steps that all start from the notes as they stand, which stay so. */
    public List<Step> explain(List<Deduction> steps) {
        List<List<ArguedStep>> groups = new ArrayList<>();
        Map<Opening, List<ArguedStep>> byOpening = new HashMap<>();
        for (Deduction step : steps) {
            ArguedStep argument = argue(step);
            List<ArguedStep> group = withoutConclusion(argument)
                    .filter(unused -> step.reason() instanceof Reason.FromClue)
                    .map(reasons -> new Opening(
                            step.reason().technique(), reasons.messages().getFirst()))
                    .map(opening -> byOpening.computeIfAbsent(opening, unseen -> new ArrayList<>()))
                    .orElseGet(ArrayList::new);
            if (group.isEmpty()) {
                groups.add(group);
            }
            group.add(argument);
        }
        return groups.stream().map(this::together).toList();
    }

    /** The step, or the first part of one on a clue that is too large to follow at once. */
    public Deduction firstPart(Deduction step) {
        Deduction part = step;
        while (part.reason() instanceof Reason.OfOneClue
                && part.eliminations().size() > 1
                && isHardToFollow(argue(part).explanation)) {
            part = part.firstHalf();
        }
        return part;
    }

    /** Makes the step in the notes. */
    public void apply(Deduction step) {
        for (Entry gone : step.eliminations()) {
            removers.put(new Strike(gone.cell().index(), Digits.mask(gone.value())), step.reason());
        }
        step.applyTo(notes);
    }

    private static boolean isHardToFollow(Explanation explanation) {
        return !explanation.isComplete() || explanation.size() > LARGEST_AT_ONCE;
    }

    private ArguedStep argue(Deduction step) {
        notes.budget().charge(200);
        Proof proof = Prover.prove(step, notes, (cell, bit) -> 0);
        StepTerms terms = new StepTerms(notes, step, proof, new Premises(proof, notes));
        MissingCandidates missing = new MissingCandidates(terms, removers);
        Explanation explanation = switch (step.reason()) {
            case Reason.Pattern pattern -> new PatternExplainer(terms, missing).explain(pattern);
            case Reason.FromClue fromClue -> new VariantStepExplainer(terms, missing).explain(fromClue);
            case Reason.Chain chain -> new ChainExplainer(terms).explain(chain);
        };
        return new ArguedStep(terms, explanation, missing);
    }

    /** Empty for an argument that states its result in a way of its own. */
    private static Optional<Explanation> withoutConclusion(ArguedStep argument) {
        List<Message> all = argument.explanation.messages();
        List<Message> conclusion = Conclusion.of(argument.terms).messages();
        int start = all.size() - conclusion.size();
        return start > 0 && all.subList(start, all.size()).equals(conclusion)
                ? Optional.of(argument.explanation.slice(0, start))
                : Optional.empty();
    }

    private Step together(List<ArguedStep> arguments) {
        StepTerms first = arguments.getFirst().terms;
        Deduction step = first.step.with(arguments.stream()
                .skip(1)
                .flatMap(argument -> argument.terms.step.strikes().stream())
                .toList());
        Explanation explanation = Explanation.of(arguments.stream()
                        .flatMap(each -> SightExplainer.hiddenHouses(each.terms))
                        .distinct())
                .then(ruleOfASum(first))
                .then(
                        arguments.size() == 1
                                ? arguments.getFirst().explanation
                                : joined(arguments)
                                        .then(Conclusion.of(new StepTerms(notes, step, first.proof, first.premises))))
                .then(Explanation.of(arguments.stream()
                        .flatMap(each -> SightExplainer.sightlines(each.terms))
                        .distinct()));
        for (ArguedStep argument : arguments) {
            Explanation sources =
                    argument.terms.premises.cited || sourcesTold ? Explanation.NONE : argument.missing.inSummary();
            sourcesTold |= !sources.isEmpty();
            explanation = explanation.then(sources);
        }
        List<Grounds> grounds =
                arguments.stream().map(each -> each.terms.premises.grounds()).toList();
        List<Cell> cells = IntStream.range(0, arguments.size())
                .mapToObj(i -> highlights(arguments.get(i).terms.step, grounds.get(i)))
                .flatMap(List::stream)
                .distinct()
                .toList();
        return new Step(
                step.reason().technique(),
                explanation.messages(),
                cells,
                Stream.ofNullable(step.placement()).toList(),
                step.eliminations(),
                Grounds.together(grounds));
    }

    /** The reasons of each, less those at its start that have been given already. */
    private static Explanation joined(List<ArguedStep> arguments) {
        Explanation all = Explanation.NONE;
        for (ArguedStep argument : arguments) {
            Explanation reasons = withoutConclusion(argument).orElseThrow();
            int said = (int) reasons.messages().stream()
                    .takeWhile(all.messages()::contains)
                    .count();
            all = all.then(reasons.slice(said, reasons.messages().size()));
        }
        return all;
    }

    /** An equation does not say where it comes from, so the first of each kind follows its rule. */
    private Explanation ruleOfASum(StepTerms terms) {
        Explanation rule = terms.step.reason() instanceof Reason.OfOneClue one
                        && one.clue() instanceof SumClue
                        && one.origin() != null
                ? terms.rule(one.clue().origin)
                : Explanation.NONE;
        return rulesTold.add(rule) ? rule : Explanation.NONE;
    }

    /** The cells that the step works in, then those that it relies on. */
    private static List<Cell> highlights(Deduction step, Grounds grounds) {
        int[] pattern = switch (step.reason()) {
            case Reason.OnlyPlace single -> single.house().cells;
            case Reason.Locked locked -> locked.places();
            case Reason.Hidden subset -> subset.cells();
            case Reason.FishLines fish -> fish.corners();
            case Reason.OfOneClue one -> one.clue().cells;
            case Reason.FromClue unused -> step.struckCells();
            case Reason.Chain unused -> step.struckCells();
            default -> new int[0];
        };
        boolean byHouses = step.reason() instanceof Reason.Hidden
                || step.reason() instanceof Reason.FishLines
                || !grounds.links().isEmpty();
        return Stream.of(
                        Stream.ofNullable(step.placement()).map(Entry::cell),
                        Cell.listOf(pattern).stream(),
                        grounds.links().stream()
                                .flatMap(link ->
                                        Stream.of(link.from().cell(), link.to().cell())),
                        grounds.premises().stream().filter(premise -> !byHouses).map(Grounds.Premise::cell))
                .flatMap(cells -> cells)
                .distinct()
                .toList();
    }
}
