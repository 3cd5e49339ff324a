package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Says where a enclosure's crusts can stand, and what can lie between them. */
final class EnclosureWording {
    private static final int MOST_SPANS = 8;
    private static final int MOST_SPANS_WITH_FILLINGS = 4;
    private static final int MOST_FILLINGS = 4;

    private final Words words;
    private final Notes notes;
    private final EnclosureClue enclosure;
    private final int[] options;

    /** Two places for the crusts, and the sets that fit between them. */
    private record Span(int left, int right, List<Integer> fillings) {}

    EnclosureWording(Words words, EnclosureClue enclosure) {
        this.words = words;
        this.notes = words.notes;
        this.enclosure = enclosure;
        options = new int[enclosure.cells.length];
    }

    String atSight() {
        int placed = notes.placedIn(enclosure.cells);
        Arrays.setAll(
                options,
                i -> notes.placed[enclosure.cells[i]] == 0
                        ? notes.topology.allDigits & ~placed
                        : notes.placed[enclosure.cells[i]]);
        List<String> lengths = IntStream.range(0, options.length - 1)
                .filter(length -> enclosure.fillings(length).length > 0)
                .mapToObj(Integer::toString)
                .toList();
        String opening = words.name(enclosure) + " needs "
                + (lengths.equals(List.of("0"))
                        ? "no cells"
                        : or(lengths) + (lengths.equals(List.of("1")) ? " cell" : " cells"))
                + " between the 1 and the " + options.length;
        return placed == 0 ? opening : opening + ". With the digits placed there, " + spans();
    }

    String fromCandidates() {
        enclosure.read(notes, options);
        return "for " + words.name(enclosure) + ", by the candidates, " + spans();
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
        String crusts = "the 1 and the " + options.length;
        if (spans.size() > MOST_SPANS) {
            return "try each pair of places for " + crusts + " with the digits that would add up to " + enclosure.total
                    + " between them";
        }
        boolean inFull = spans.size() <= MOST_SPANS_WITH_FILLINGS;
        return crusts + " can only stand in "
                + String.join(
                        ", or in ",
                        spans.stream().map(span -> span(span, inFull)).toList());
    }

    private String span(Span span, boolean inFull) {
        String ends = and(words.cells(new int[] {enclosure.cells[span.left], enclosure.cells[span.right]}));
        if (!inFull || enclosure.total == 0 || span.fillings.size() > MOST_FILLINGS) {
            return ends;
        }
        return ends + " (around " + or(span.fillings.stream().map(Phrases::sum).toList()) + ")";
    }

    private List<Integer> fillings(int left, int right) {
        List<Integer> fillings = new ArrayList<>();
        for (int set : enclosure.fillings(right - left - 1)) {
            if (fillings.size() <= MOST_FILLINGS && enclosure.fits(options, left, right, set)) {
                fillings.add(set);
            }
        }
        notes.budget().charge(1 + enclosure.fillings(right - left - 1).length);
        return fillings;
    }
}
