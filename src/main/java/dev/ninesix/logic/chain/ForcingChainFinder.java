package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The chains past expert, in which each move follows from the one before alone. One line refutes its own start. Several
 * start from each candidate of a cell, or each place of a digit in a house, and rule out the same candidate. The chain
 * with the fewest hops in all is taken.
 */
public final class ForcingChainFinder extends Finder {
    private static final int MOST_HOPS_GROUPED = 6;
    private static final int MOST_HOPS = 12;
    private static final int MOST_CASES = 4;

    /** Each open candidate keeps a table of all candidates. This is about 10 MB of them, and more than any 9x9 has. */
    private static final int MOST_TABLED = 1_200_000;

    private final Technique kind;
    private final HopGraph graph;
    private final int size;
    private final Map<Integer, HopDistances> reaches = new LinkedHashMap<>();

    private int fewest;
    private int target;
    private List<HopDistances> lines = List.of();
    private @Nullable Unit house;

    private ForcingChainFinder(Notes notes, HopGraph graph, Technique kind) {
        super(notes, Trigger.ANY_CHANGE, everywhere(1), 0);
        this.graph = graph;
        this.kind = kind;
        size = notes.topology.size;
    }

    /** Finders for the empty rectangle, grouped chains and forcing chains, in that order. */
    public static List<Finder> of(Notes notes, List<Clue> clues) {
        HopGraph graph = new HopGraph(notes, new Supposition(notes, clues));
        return Stream.of(Technique.EMPTY_RECTANGLE, Technique.GROUPED_CHAIN, Technique.FORCING_CHAIN)
                .<Finder>map(kind -> new ForcingChainFinder(notes, graph, kind))
                .toList();
    }

    /** What Sudoku Explainer adds for a chain of this many candidates: a tenth for each of 4, 6, 8, 12, 16... that it exceeds. */
    static double ratingFor(int candidates) {
        int tenths = 0;
        for (int ceiling = 4; candidates - 2 > ceiling; tenths++) {
            ceiling = tenths % 2 == 0 ? ceiling * 3 / 2 : ceiling * 4 / 3;
        }
        return tenths / 10.0;
    }

    @Override
    public @Nullable Reason examine(int item) {
        reaches.clear();
        if (Arrays.stream(notes.marks).map(Integer::bitCount).sum() * notes.marks.length * size > MOST_TABLED) {
            return null;
        }
        graph.update();
        lines = List.of();
        fewest = 1 + (kind == Technique.FORCING_CHAIN ? MOST_HOPS : MOST_HOPS_GROUPED);
        for (int cell = 0; cell < notes.marks.length; cell++) {
            for (int digit : Digits.list(notes.marks[cell])) {
                int bit = Digits.mask(digit);
                int candidate = cell * size + digit - 1;
                HopDistances reach =
                        new HopDistances(graph.node(cell, bit), notes, (hop, taken) -> allows(hop.move(), taken, bit));
                reaches.put(candidate, reach);
                if (reach.hops[candidate] < fewest && isOfItsKind(reach, candidate)) {
                    consider(List.of(reach), candidate, null);
                }
            }
        }
        if (kind == Technique.FORCING_CHAIN) {
            tryCases();
        }
        return lines.isEmpty() ? null : strike();
    }

    /** An empty rectangle goes through a line with two places, and then through a region. */
    private boolean allows(Inference.Holds move, int taken, int bit) {
        if (kind != Technique.EMPTY_RECTANGLE) {
            return taken < fewest;
        }
        int sort = move.house() == null || move.bit() != bit
                ? -1
                : Math.floorDiv(notes.topology.frame.indexOf(move.house()), size);
        return taken == 0 ? (sort == 0 || sort == 1) && move.cells().length == 1 : taken == 1 && sort == 2;
    }

    private boolean isOfItsKind(HopDistances reach, int candidate) {
        return switch (kind) {
            case EMPTY_RECTANGLE ->
                reach.line(graph, candidate, size).stream()
                                .filter(Inference.Holds.class::isInstance)
                                .count()
                        == 3;
            case GROUPED_CHAIN ->
                reach.line(graph, candidate, size).stream()
                        .anyMatch(move -> move instanceof Inference.Holds holds && holds.cells().length > 1);
            default -> true;
        };
    }

    private void tryCases() {
        for (int cell = 0; cell < notes.marks.length; cell++) {
            int first = cell * size - 1;
            tryCases(
                    Digits.list(notes.marks[cell]).stream()
                            .map(digit -> first + digit)
                            .toList(),
                    null);
        }
        for (Unit each : notes.topology.houses) {
            for (int digit : Digits.list(notes.topology.allDigits & ~notes.placedIn(each.cells))) {
                int[] places = notes.having(each.cells, Digits.mask(digit));
                tryCases(
                        Arrays.stream(places)
                                .mapToObj(cell -> cell * size + digit - 1)
                                .toList(),
                        each);
            }
        }
    }

    private void tryCases(List<Integer> starts, @Nullable Unit within) {
        if (starts.size() > 1 && starts.size() <= MOST_CASES) {
            List<HopDistances> cases = starts.stream()
                    .map(start -> Objects.requireNonNull(reaches.get(start)))
                    .toList();
            notes.budget().charge(reaches.size() / 4);
            reaches.keySet().forEach(candidate -> consider(cases, candidate, within));
        }
    }

    /** Stating a further case is about as long as a hop. */
    private void consider(List<HopDistances> cases, int candidate, @Nullable Unit within) {
        int length = cases.size() - 1;
        for (HopDistances reach : cases) {
            length += reach.hops[candidate];
        }
        if (length < fewest && notes.wouldRecord(candidate / size, 1 << candidate % size)) {
            fewest = length;
            lines = cases;
            target = candidate;
            house = within;
        }
    }

    private Reason strike() {
        List<List<Inference>> told =
                lines.stream().map(reach -> reach.line(graph, target, size)).toList();
        notes.strike(target / size, 1 << target % size);
        Technique technique =
                told.size() == 1 ? kind : house == null ? Technique.CELL_FORCING_CHAIN : Technique.HOUSE_FORCING_CHAIN;
        double length = kind == Technique.EMPTY_RECTANGLE ? 0 : ratingFor(2 * (fewest + 1));
        return new Reason.Chain(technique, technique.rating() + length, told, house);
    }
}
