package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Supposes each candidate that a step strikes from a clue, and says what would go wrong. Those that fail alike go together. */
final class Suppositions {
    private final Words words;
    private final Clue clue;
    private final int[] known;
    private final List<Strike> goals;
    private final Refutation refutation;

    /** @param known the options of the clue's cells */
    Suppositions(Words words, Clue clue, int[] known, List<Strike> goals) {
        this.words = words;
        this.clue = clue;
        this.known = known;
        this.goals = goals;
        refutation = new Refutation(words, clue);
    }

    /** Such as "5 in R1C1 would need 3 in R1C2", where the clue alone fails. */
    Optional<String> byTheClue() {
        return each(this::failure);
    }

    /** The predicate alone, if all the candidates fail alike and without cases. */
    Optional<String> inOneClause() {
        List<Optional<Failure>> failures = goals.stream()
                .flatMap(goal ->
                        Digits.list(goal.digits()).stream().map(digit -> supposing(goal.cell(), digit, this::failure)))
                .distinct()
                .toList();
        return failures.size() != 1
                ? Optional.empty()
                : failures.getFirst()
                        .map(failure -> failure.alone().replace(SumRefutation.DIFFERING, ""))
                        .filter(predicate -> predicate.startsWith("would"));
    }

    private Optional<Failure> failure(int[] options, int entry) {
        return refutation.excess(options, entry).or(() -> refutation.of(options).map(Failure::of));
    }

    /**
     * Where each way that is left would harm something outside the clue.
     *
     * @param harm such as "leaving R1C9 nothing"
     * @param needed one of these candidates, inside the clue or outside, is right
     */
    Optional<String> byWhatIsOutside(String harm, List<Strike> needed) {
        return each((options, entry) -> refutation
                .needs(
                        options,
                        Arrays.stream(words.open(clue.cells))
                                .map(clue::entryOf)
                                .filter(i -> i != entry)
                                .toArray())
                .map(needs -> needs + ", " + harm)
                .or(() -> refutation.given(options, needed))
                .map(Failure::of));
    }

    private Optional<String> each(BiFunction<int[], Integer, Optional<Failure>> failure) {
        Map<String, Map<Integer, Integer>> failing = new LinkedHashMap<>();
        Map<String, String> alone = new LinkedHashMap<>();
        for (Strike goal : goals) {
            for (int digit : Digits.list(goal.digits())) {
                Optional<Failure> why = supposing(goal.cell(), digit, failure);
                if (why.isEmpty()) {
                    return Optional.empty();
                }
                alone.put(why.get().shared(), why.get().alone());
                failing.computeIfAbsent(why.get().shared(), unseen -> new LinkedHashMap<>())
                        .merge(goal.cell(), Digits.mask(digit), Integer::sum);
            }
        }
        failing.forEach((predicate, digitsByCell) -> {
            // "7 to 9 in R1C1 or R1C2" is shorter than what each has, if it is as true.
            int all = digitsByCell.values().stream().reduce(0, (a, b) -> a | b);
            digitsByCell.replaceAll((cell, digits) -> Digits.list(all & ~digits).stream()
                            .allMatch(digit -> isRuledOut(cell, digit)
                                    && supposing(cell, digit, failure)
                                            .filter(why -> why.shared().equals(predicate))
                                            .isPresent())
                    ? all
                    : digits);
        });
        String text = Words.sentences(failing.entrySet().stream()
                .map(each -> candidates(each.getValue()) + " "
                        + (each.getValue().size() == 1 ? alone.get(each.getKey()) : each.getKey()))
                .toArray(String[]::new));
        int said = text.indexOf(SumRefutation.DIFFERING) + 1;
        return Optional.of(text.substring(0, said) + text.substring(said).replace(SumRefutation.DIFFERING, ""));
    }

    private boolean isRuledOut(int cell, int digit) {
        return (words.premises.left[cell] & Digits.mask(digit)) == 0
                && (known[clue.entryOf(cell)] & Digits.mask(digit)) != 0;
    }

    private Optional<Failure> supposing(int cell, int digit, BiFunction<int[], Integer, Optional<Failure>> failure) {
        int[] options = known.clone();
        options[clue.entryOf(cell)] = Digits.mask(digit);
        return failure.apply(options, clue.entryOf(cell));
    }

    /** Such as "5 or 6 in R1C1 or R1C2, or 2 in R1C3,". */
    private String candidates(Map<Integer, Integer> digitsByCell) {
        Map<Integer, List<String>> cells = new LinkedHashMap<>();
        digitsByCell.forEach((cell, digits) ->
                cells.computeIfAbsent(digits, unseen -> new ArrayList<>()).add(words.cell(cell)));
        return cells.entrySet().stream()
                .map(each -> anyOf(each.getKey()) + " in " + or(each.getValue()))
                .collect(Collectors.joining(", or ", "", cells.size() > 1 ? "," : ""));
    }
}
