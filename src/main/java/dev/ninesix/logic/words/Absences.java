package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.proof.Premises;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Phrases;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what removed the candidates that a step needs to be missing. */
final class Absences {
    private static final int MOST_SOURCES_NAMED = 3;
    private static final String NOTES = "your notes";

    private final Words words;
    private final Premises premises;
    private final Map<Strike, Reason> removers;
    /** The losses, a candidate at a time. */
    private final List<Strike> lacks;

    Absences(Words words, Map<Strike, Reason> removers) {
        this.words = words;
        this.premises = words.premises;
        this.removers = removers;
        lacks = premises.losses.stream()
                .flatMap(loss ->
                        Digits.list(loss.digits()).stream().map(digit -> new Strike(loss.cell(), Digits.mask(digit))))
                .toList();
    }

    /** Such as "row 1 has its 1 in R1C9, and the cage took 3 from R1C2"; nothing when the step shows candidates. */
    String eachInTurn() {
        if (!premises.cited) {
            return "";
        }
        Map<Integer, List<Unit>> housesOf = new LinkedHashMap<>();
        premises.blocks.forEach(block -> housesOf.computeIfAbsent(block.holder(), unseen -> new ArrayList<>())
                .add(block.house()));
        Map<List<Unit>, List<String>> held = new LinkedHashMap<>();
        housesOf.forEach((holder, houses) -> held.computeIfAbsent(houses, unseen -> new ArrayList<>())
                .add((houses.size() == 1 ? "its " : "their ") + allOf(words.notes.placed[holder]) + " in "
                        + words.cell(holder)));
        List<String> clauses = new ArrayList<>();
        held.forEach((houses, digits) ->
                clauses.add(words.houses(houses) + (houses.size() == 1 ? " has " : " have ") + and(digits)));
        clauses.addAll(losses(null));
        return joined(clauses);
    }

    /** Why the other cells of a house lack a digit, after a colon; nothing when they are all filled. */
    String ofDigit(int bit) {
        int[] holders = premises.blocks.stream()
                .mapToInt(Premises.Block::holder)
                .distinct()
                .toArray();
        List<String> clauses = new ArrayList<>(losses(null));
        if (holders.length > 0) {
            clauses.add("the " + allOf(bit) + (holders.length == 1 ? " in " : "s in ") + and(words.cells(holders))
                    + (holders.length == 1 ? " blocks" : " block") + " every other empty cell");
        }
        return clauses.isEmpty() ? "" : ": " + joined(clauses);
    }

    /** Why one cell lacks its other digits. */
    String ofCell() {
        Map<Unit, Integer> held = new TreeMap<>(Comparator.comparingInt(words.notes.topology.frame::indexOf));
        premises.blocks.forEach(block -> held.merge(block.house(), words.notes.placed[block.holder()], Integer::sum));
        List<String> clauses = new ArrayList<>();
        held.forEach((house, digits) -> clauses.add(words.house(house) + " has " + allOf(digits)));
        clauses.addAll(losses("it"));
        return clauses.size() > 2 ? String.join("; ", clauses) : joined(clauses);
    }

    /** For a step that shows candidates: all that removed the rest, in a sentence. */
    String inSum() {
        Set<String> sources = new TreeSet<>(Comparator.reverseOrder());
        for (Strike lack : lacks) {
            boolean blocked =
                    (words.notes.placedIn(words.notes.topology.frame.peers[lack.cell()]) & lack.digits()) != 0;
            sources.add(blocked ? "placed digits" : removers.containsKey(lack) ? "earlier steps" : NOTES);
        }
        return sources.isEmpty() ? "" : "The candidates are those that " + and(List.copyOf(sources)) + " leave.";
    }

    private List<String> losses(@Nullable String pronoun) {
        boolean named = lacks.stream().map(this::source).distinct().count() <= MOST_SOURCES_NAMED;
        Map<String, Map<Integer, Integer>> bySource = new LinkedHashMap<>();
        for (Strike lack : lacks) {
            String source = named || !removers.containsKey(lack) ? source(lack) : "earlier steps";
            bySource.computeIfAbsent(source, unseen -> new LinkedHashMap<>())
                    .merge(lack.cell(), lack.digits(), Integer::sum);
        }
        List<String> clauses = new ArrayList<>();
        bySource.forEach((source, lost) -> {
            Map<Integer, List<String>> cells = new LinkedHashMap<>();
            lost.forEach((cell, digits) -> cells.computeIfAbsent(digits, unseen -> new ArrayList<>())
                    .add(pronoun == null ? words.cell(cell) : pronoun));
            List<String> parts = new ArrayList<>();
            cells.forEach((digits, names) -> parts.add(
                    source.equals(NOTES)
                            ? "no " + anyOf(digits) + " in " + or(names)
                            : allOf(digits) + " from " + and(names)));
            clauses.add(source + (source.equals(NOTES) ? " have " : " took ") + and(parts));
        });
        return clauses;
    }

    private String source(Strike lack) {
        Reason reason = removers.get(lack);
        if (reason == null) {
            return NOTES;
        }
        String noun = clueNoun(reason);
        if (noun == null) {
            return "the earlier " + reason.technique().noun();
        }
        long clues = lacks.stream()
                .flatMap(each -> Stream.ofNullable(removers.get(each)))
                .filter(other -> noun.equals(clueNoun(other)))
                .map(other -> ((Reason.FromClue) other).origin())
                .distinct()
                .count();
        return "the " + (clues > 1 ? Phrases.plural(noun) : noun);
    }

    private static @Nullable String clueNoun(Reason reason) {
        if (!(reason instanceof Reason.FromClue fromClue && fromClue.origin() instanceof Origin.Listed listed)) {
            return null;
        }
        return reason.technique() == Technique.PARITY
                ? listed.constraint().kind().slug() + " mark"
                : Words.noun(listed);
    }

    private static String joined(List<String> clauses) {
        return clauses.size() == 2 ? String.join(", and ", clauses) : and(clauses);
    }
}
