package dev.ninesix.logic.words;

import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.proof.Grounds;
import dev.ninesix.logic.proof.Premises;
import dev.ninesix.logic.proof.Proof;
import dev.ninesix.logic.proof.Prover;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the steps of one lesson in turn, and remembers which of them removed each candidate. */
public final class Narrator {
    private static final int MOST_SIGHTLINES_NAMED = 8;
    private static final int MOST_WORDS_AT_ONCE = 90;

    private static final Pattern BETWEEN_SENTENCES = Pattern.compile("(?<=\\.) ");

    private record Draft(Words words, String argument, Absences absences) {}

    private final Notes notes;
    private final Map<Strike, Reason> removers = new HashMap<>();
    private final Set<String> rulesTold = new HashSet<>();
    private boolean sourcesTold;

    public Narrator(Notes notes) {
        this.notes = notes;
    }

    /** Steps that all start from the notes as they stand, which stay so. Those that open with the same rule are told as one. */
    public List<Telling> tell(List<Deduction> steps) {
        Map<String, List<Draft>> byOpening = new LinkedHashMap<>();
        for (Deduction step : steps) {
            Draft draft = draft(step);
            boolean joinable =
                    step.reason() instanceof Reason.FromClue && draft.argument.endsWith(draft.words.conclusion());
            String key = joinable
                    ? step.reason().technique()
                            + sentencesOf(draft.argument).findFirst().orElseThrow()
                    : "" + byOpening.size();
            byOpening.computeIfAbsent(key, unseen -> new ArrayList<>()).add(draft);
        }
        return byOpening.values().stream().map(this::together).toList();
    }

    /** The step, or the first part of one on a clue that is too long to follow at once. */
    public Deduction firstPart(Deduction step) {
        Deduction part = step;
        while (part.reason() instanceof Reason.OfOneClue
                && part.eliminations().size() > 1
                && isHardToFollow(draft(part).argument)) {
            part = part.firstHalf();
        }
        return part;
    }

    private static boolean isHardToFollow(String argument) {
        return argument.contains(Words.NO_SHORT_ACCOUNT) || argument.split(" ", -1).length > MOST_WORDS_AT_ONCE;
    }

    private Draft draft(Deduction step) {
        notes.budget().charge(200);
        Proof proof = Prover.prove(step, notes, (cell, bit) -> 0);
        Words words = new Words(notes, step, proof, new Premises(proof, notes));
        Absences absences = new Absences(words, removers);
        String argument = switch (step.reason()) {
            case Reason.Pattern pattern -> new PatternWording(words, absences).tell(pattern);
            case Reason.FromClue fromClue -> new ClueWording(words, absences).tell(fromClue);
            case Reason.Chain chain -> new ChainWording(words).tell(chain);
        };
        return new Draft(words, Words.sentences(argument), absences);
    }

    private Telling together(List<Draft> drafts) {
        Words first = drafts.getFirst().words;
        Deduction step = first.step.with(drafts.stream()
                .skip(1)
                .flatMap(draft -> draft.words.step.strikes().stream())
                .toList());
        Set<String> sentences = new LinkedHashSet<>();
        drafts.forEach(draft -> sentences.add(hiddenHouses(draft.words)));
        sentences.add(ruleOfASum(first));
        if (drafts.size() == 1) {
            sentences.add(drafts.getFirst().argument);
        } else {
            drafts.forEach(draft -> sentencesOf(draft.argument)
                    .filter(each -> !each.equals(draft.words.conclusion()))
                    .forEach(sentences::add));
            sentences.add(new Words(notes, step, first.proof, first.premises).conclusion());
        }
        for (Draft draft : drafts) {
            sentences.add(sightlines(draft.words));
            String sources = draft.words.premises.cited || sourcesTold ? "" : draft.absences.inSum();
            sourcesTold |= !sources.isEmpty();
            sentences.add(sources);
        }
        List<Grounds> grounds =
                drafts.stream().map(draft -> draft.words.premises.grounds()).toList();
        List<Cell> cells = IntStream.range(0, drafts.size())
                .mapToObj(i -> highlights(drafts.get(i).words.step, grounds.get(i)))
                .flatMap(List::stream)
                .distinct()
                .toList();
        return new Telling(step, Words.sentences(sentences.toArray(String[]::new)), cells, Grounds.together(grounds));
    }

    private static Stream<String> sentencesOf(String text) {
        return BETWEEN_SENTENCES.splitAsStream(text);
    }

    /** Makes the step in the notes. */
    public void apply(Deduction step) {
        for (Entry gone : step.eliminations()) {
            removers.put(new Strike(gone.cell().index(), Digits.mask(gone.value())), step.reason());
        }
        step.applyTo(notes);
    }

    /** An equation does not say where it comes from, so the first of each kind follows its rule. */
    private String ruleOfASum(Words words) {
        String rule = words.step.reason() instanceof Reason.OfOneClue one
                        && one.clue() instanceof SumClue
                        && one.origin() != null
                ? words.demand(one.clue().origin)
                : "";
        return rulesTold.add(rule) ? rule : "";
    }

    private static String hiddenHouses(Words words) {
        return Stream.concat(
                        words.proof.houses.stream().map(house -> house.origin),
                        words.proof.sightlines.keySet().stream())
                .distinct()
                .flatMap(rule ->
                        rule instanceof Origin.Leftover hidden ? Stream.of(words.derivation(hidden)) : Stream.empty())
                .collect(Collectors.joining(" "));
    }

    private static String sightlines(Words words) {
        List<String> sentences = new ArrayList<>();
        words.proof.sightlines.forEach((rule, pairs) -> {
            CellSet struck = CellSet.of(words.step.struckCells());
            Map<Integer, List<String>> seen = new TreeMap<>();
            for (Pair pair : pairs) {
                int from = struck.contains(pair.second().index())
                        ? pair.second().index()
                        : pair.first().index();
                seen.computeIfAbsent(from, unseen -> new ArrayList<>())
                        .add(words.cell(pair.first().index() + pair.second().index() - from));
            }
            String which = seen.size() > MOST_SIGHTLINES_NAMED
                    ? "Some of these cells see each other"
                    : seen.entrySet().stream()
                            .map(each -> words.cell(each.getKey()) + " sees " + Phrases.and(each.getValue()))
                            .collect(Collectors.joining(", and ", "", seen.size() > 1 ? "," : ""));
            boolean ownRule = words.step.reason() instanceof Reason.Cornered cornered && rule.equals(cornered.origin());
            if (!ownRule) {
                sentences.add(which + " by way of " + words.name(rule) + ".");
            }
        });
        return String.join(" ", sentences);
    }

    /** The cells that the step works in, then those that it relies on. */
    private static List<Cell> highlights(Deduction step, Grounds grounds) {
        int[] pattern = switch (step.reason()) {
            case Reason.OnlyPlace single -> single.house().cells;
            case Reason.Locked locked -> locked.places();
            case Reason.Hidden subset -> subset.cells();
            case Reason.Net fish -> fish.corners();
            case Reason.OfOneClue one -> one.clue().cells;
            case Reason.FromClue unused -> step.struckCells();
            case Reason.Chain unused -> step.struckCells();
            default -> new int[0];
        };
        boolean byHouses = step.reason() instanceof Reason.Hidden
                || step.reason() instanceof Reason.Net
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
