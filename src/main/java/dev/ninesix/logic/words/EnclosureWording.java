package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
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

    /** Two places for the crusts, and the sets that fit between them. */
    private record Span(int left, int right, List<Integer> fillings) {}

    EnclosureWording(Words words, EnclosureClue enclosure) {
        this.words = words;
        this.enclosure = enclosure;
        options = Arrays.stream(enclosure.cells)
                .map(cell -> words.premises.known[cell])
                .toArray();
        crusts = "the 1 and the " + options.length;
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
        Optional<String> ends = otherEnds();
        if (ends.isPresent()) {
            return Words.sentences(opening, ends.get(), absences, words.conclusion());
        }
        int[] shown = words.premises.cited ? words.placed(enclosure.cells) : words.relevant(enclosure.cells);
        return Words.sentences(
                opening,
                absences,
                (shown.length == 0 ? "" : "with " + and(words.terms(shown)) + ", ") + spans(),
                words.conclusion());
    }

    private boolean isAboutCrusts() {
        return words.step.placement() == null && (words.step.struckDigits() & ~enclosure.crusts) == 0;
    }

    /** For a few struck crusts, where each would put the other one, if no such cell can take it. */
    private Optional<String> otherEnds() {
        if (!isAboutCrusts() || words.step.eliminations().size() > MOST_ENDS_FOLLOWED) {
            return Optional.empty();
        }
        List<String> clauses = new ArrayList<>();
        for (Entry gone : words.step.eliminations()) {
            int from = Cell.listOf(enclosure.cells).indexOf(gone.cell());
            int other = enclosure.crusts & ~Digits.mask(gone.value());
            int[] ends = IntStream.range(0, options.length)
                    .filter(to -> to != from && enclosure.fillings(Math.abs(to - from) - 1).length > 0)
                    .map(to -> enclosure.cells[to])
                    .toArray();
            if (ends.length == 0 || Arrays.stream(ends).anyMatch(end -> (words.premises.known[end] & other) != 0)) {
                return Optional.empty();
            }
            clauses.add(gone.value() + " in " + words.cell(gone.cell().index()) + " would put the "
                    + Phrases.allOf(other) + " in " + or(words.terms(ends)));
        }
        boolean placedElsewhere = Arrays.stream(words.placed(enclosure.cells))
                .anyMatch(cell -> (words.notes.placed[cell] & enclosure.crusts) != 0);
        return placedElsewhere ? Optional.empty() : Optional.of(String.join("; ", clauses));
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
            return "no places for " + crusts + " with " + enclosure.total + " between them allow "
                    + new Fillings(words, enclosure).struck();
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
