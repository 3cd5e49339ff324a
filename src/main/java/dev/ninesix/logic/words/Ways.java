package dev.ninesix.logic.words;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.SequenceClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Sight;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Phrases;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Lists the ways to meet a clue, while they are few enough to read. */
final class Ways {
    private static final int MOST_LISTED = 12;
    private static final int MOST_VISITED = 1500;

    private final Words words;
    private final Clue clue;
    private final Set<String> found = new TreeSet<>();
    private int visited;

    Ways(Words words, Clue clue) {
        this.words = words;
        this.clue = clue;
    }

    /** Whether all its open cells are added together. */
    boolean isOneSum() {
        return clue instanceof SumClue sum
                ? words.open(Arrays.copyOfRange(clue.cells, sum.parts, clue.cells.length)).length == 0
                : clue instanceof SetClue group && group.hasSum();
    }

    /**
     * The digits of some of its cells, such as "1+5" or "(1, 2)". When there are too many, the list is longer than any
     * that is worth showing, and means nothing else.
     */
    List<String> of(int[] options, int[] cells, boolean inAnyOrder) {
        found.clear();
        visited = 0;
        collect(options.clone(), Arrays.stream(cells).map(clue::entryOf).toArray(), 0, inAnyOrder);
        return visited > MOST_VISITED ? Collections.nCopies(MOST_LISTED + 1, "") : List.copyOf(found);
    }

    private void collect(int[] options, int[] entries, int next, boolean inAnyOrder) {
        if (found.size() > MOST_LISTED || ++visited > MOST_VISITED) {
            return;
        }
        words.notes.budget().charge(2);
        clue.narrow(options, words.notes.budget());
        if (options[0] == 0 || repeatsInAHouse(options)) {
            return;
        }
        if (next == entries.length) {
            IntStream digits = Arrays.stream(entries).map(entry -> options[entry]);
            List<String> terms = (inAnyOrder ? digits.sorted() : digits)
                    .mapToObj(Phrases::allOf)
                    .toList();
            found.add(isOneSum() || terms.size() == 1 ? String.join("+", terms) : "(" + String.join(", ", terms) + ")");
            return;
        }
        for (int rest = options[entries[next]]; rest != 0; rest &= rest - 1) {
            int[] chosen = options.clone();
            chosen[entries[next]] = rest & -rest;
            collect(chosen, entries, next + 1, inAnyOrder);
        }
    }

    /** Some clues do not know of rows, columns and boxes, but every reader does. */
    private boolean repeatsInAHouse(int[] options) {
        Sight sight = words.notes.topology.frame.sight;
        return clue instanceof SequenceClue
                && IntStream.range(0, options.length)
                        .filter(i -> Digits.isSingle(options[i]))
                        .anyMatch(i -> IntStream.range(0, i)
                                .anyMatch(j -> options[j] == options[i] && sight.joins(clue.cells[i], clue.cells[j])));
    }
}
