package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says where an enclosure's crusts can stand, and what can lie between them. */
final class EnclosureWording {
    private static final int MOST_SPANS = 8;
    private static final int MOST_FILLINGS = 6;
    private static final int MOST_ENDS_FOLLOWED = 3;

    private final Words words;
    private final EnclosureClue enclosure;
    private final int[] options;
    private final String crusts;
    private final List<Strike> goals;

    /** Two places for the crusts, and the sets that fit between them. */
    private record Span(int left, int right, List<Integer> fillings) {}

    EnclosureWording(Words words, EnclosureClue enclosure) {
        this.words = words;
        this.enclosure = enclosure;
        options = Arrays.stream(enclosure.cells)
                .map(cell -> words.premises.known[cell])
                .toArray();
        crusts = "the 1 and the " + options.length;
        goals = words.goals();
    }

    String tell(String absences) {
        List<String> lengths = IntStream.range(0, options.length - 1)
                .filter(length -> enclosure.fillings(length).length > 0)
                .mapToObj(Integer::toString)
                .toList();
        String cells = lengths.equals(List.of("0"))
                ? "no cells"
                : or(lengths) + (lengths.equals(List.of("1")) ? " cell" : " cells");
        String opening = words.name(enclosure) + " needs " + cells + " between " + crusts;
        if (words.relevant(enclosure.cells).length == 0 && isAboutCrusts()) {
            return Words.sentences(opening + ", and the line must have room for them", words.conclusion());
        }
        int[] shown = words.premises.cited ? words.placed(enclosure.cells) : words.relevant(enclosure.cells);
        String has = and(words.terms(shown));
        return otherEnds()
                .map(ends -> Words.sentences(
                        opening, shown.length == 0 ? "" : "its line has " + has, absences, ends, words.conclusion()))
                .orElseGet(() -> Words.sentences(
                        opening,
                        absences,
                        (shown.length == 0 ? "" : "with " + has + ", ") + spans(),
                        words.conclusion()));
    }

    private boolean isAboutCrusts() {
        return goals.stream().allMatch(goal -> (goal.digits() & ~enclosure.crusts) == 0);
    }

    /** For a few struck crusts, where each would put the other one, and why that fails. A placed crust makes it plain enough. */
    private Optional<String> otherEnds() {
        if (!isAboutCrusts()
                || goals.stream()
                                .mapToInt(goal -> Integer.bitCount(goal.digits()))
                                .sum()
                        > MOST_ENDS_FOLLOWED
                || (words.placedDigits(enclosure.cells) & enclosure.crusts) != 0) {
            return Optional.empty();
        }
        return Optional.of(Words.sentences(goals.stream()
                .flatMap(goal -> Digits.list(goal.digits()).stream()
                        .map(digit -> otherEnd(enclosure.entryOf(goal.cell()), digit)))
                .toArray(String[]::new)));
    }

    private String otherEnd(int from, int digit) {
        int other = enclosure.crusts & ~Digits.mask(digit);
        int[] ends = IntStream.range(0, options.length)
                .filter(to -> to != from && enclosure.fillings(Math.abs(to - from) - 1).length > 0)
                .toArray();
        String supposed = digit + " in " + words.cell(enclosure.cells[from]);
        if (ends.length == 0) {
            return supposed + " would leave no room for the " + allOf(other);
        }
        List<String> failures = new ArrayList<>();
        int[] lacking = Arrays.stream(ends)
                .filter(to -> (options[to] & other) == 0)
                .map(to -> enclosure.cells[to])
                .toArray();
        if (lacking.length > 0) {
            failures.add(and(words.cells(lacking)) + " cannot take it");
        }
        Arrays.stream(ends)
                .filter(to -> (options[to] & other) != 0)
                .forEach(to -> failures.add("with it in " + words.cell(enclosure.cells[to]) + ", "
                        + between(Math.min(from, to), Math.max(from, to))));
        return supposed + " would put the " + allOf(other) + " in "
                + or(words.cells(
                        Arrays.stream(ends).map(to -> enclosure.cells[to]).toArray())) + ", but "
                + String.join("; ", failures);
    }

    /** The sets that would fill a gap around its placed digits, none of which the candidates allow. */
    private String between(int left, int right) {
        int placed = words.placedDigits(Arrays.copyOfRange(enclosure.cells, left + 1, right));
        List<String> sets = Arrays.stream(enclosure.fillings(right - left - 1))
                .filter(set -> (set & placed) == placed)
                .mapToObj(Phrases::sum)
                .sorted()
                .toList();
        if (right == left + 1) {
            return "the rest of the line could not be filled";
        }
        return sets.isEmpty() || sets.size() > MOST_FILLINGS
                ? "the cells between cannot make " + enclosure.total
                : "the cells between would need " + or(sets);
    }

    private String spans() {
        List<Span> spans = new ArrayList<>();
        for (int left = 0; left < options.length; left++) {
            for (int right = left + 1; right < options.length && spans.size() <= MOST_SPANS; right++) {
                List<Integer> fillings = fillings(left, right);
                if (!fillings.isEmpty()) {
                    spans.add(new Span(left, right, fillings));
                }
            }
        }
        if (spans.size() > MOST_SPANS) {
            return new Fillings(words, enclosure).unexplained("");
        }
        return crusts + " can only stand in " + spans.stream().map(this::span).collect(Collectors.joining(", or in "));
    }

    private String span(Span span) {
        String ends = and(words.cells(new int[] {enclosure.cells[span.left], enclosure.cells[span.right]}));
        return isAboutCrusts() || enclosure.total == 0 || span.fillings.size() > MOST_FILLINGS
                ? ends
                : ends + " (around "
                        + or(span.fillings.stream().map(Phrases::sum).toList()) + ")";
    }

    private List<Integer> fillings(int left, int right) {
        List<Integer> fillings = new ArrayList<>();
        for (int set : enclosure.fillings(right - left - 1)) {
            if (fillings.size() <= MOST_FILLINGS && enclosure.fits(options, left, right, set)) {
                fillings.add(set);
            }
        }
        words.notes.budget().charge(1 + enclosure.fillings(right - left - 1).length);
        return fillings;
    }
}
