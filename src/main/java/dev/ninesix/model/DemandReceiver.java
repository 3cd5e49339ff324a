package dev.ninesix.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What a constraint may ask of a solution. The engines know these few demands and no kind, and {@link DemandChecker} tests
 * the same ones on a board, apart from any engine. No cell stands twice in a pair, nor in a list but an automaton's.
 */
public interface DemandReceiver {
    /** The puzzle that the constraint belongs to. */
    Puzzle puzzle();

    /** Names the steps on the demands that follow: those from placed digits alone, and those that need candidates. */
    default void reasonedAs(Technique atSight, Technique bySupport) {}

    /** Each of the cells holds one of these digits. */
    void allow(List<Cell> cells, IntPredicate digits);

    /** The cells differ. */
    void distinct(List<Cell> cells);

    /** The cells differ, and add up to the total. */
    void distinct(List<Cell> cells, int total);

    /** The cells differ, and hold consecutive digits in any order. */
    void run(List<Cell> cells);

    /** The digits of each pair pass the test. Equal tests are tabulated once, so let one that is stated often be a constant or a record. */
    void relate(List<Pair> pairs, PairTest test);

    /** As {@link #relate}, for what follows from the constraint's other demands, yet shows to a player at sight. */
    default void imply(List<Pair> pairs, PairTest test) {}

    /** The digits of some cells, less those of others, make the total. */
    void linear(List<Cell> added, List<Cell> subtracted, int total);

    /** The automaton reads the cells in order, and does not reject. Equal ones are unrolled once for each length. */
    void accept(List<Cell> cells, Automaton automaton);

    /** In a whole row or column, the digits between the lowest and the highest add up to the total. */
    void enclose(List<Cell> line, int total);

    /** Whenever the guard is on the board, the cells make the total. It follows from other demands, and serves the 45 rule. */
    default void totalWhen(Entry guard, List<Cell> cells, int total) {}

    /** The digits, each times its weight, make the total. {@link WeightedTotal} takes the key of a mismatch. */
    default void weighted(List<Cell> cells, List<Integer> weights, int total, String mismatch) {
        // With the heavy cells first, few totals stay open.
        List<Integer> order = IntStream.range(0, cells.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -Math.abs(weights.get(i))))
                .toList();
        accept(
                order.stream().map(cells::get).toList(),
                WeightedTotal.of(order.stream().map(weights::get).toList(), total, puzzle().size(), mismatch));
    }

    /** The cells add up to the decimal number that some others spell. It follows from other demands, and speeds the search. */
    default void spell(List<Cell> cells, List<Cell> number) {}

    /** At least one of the branches has all its demands met. */
    void anyOf(List<Consumer<DemandReceiver>> branches);

    /** The demands of a constraint that stands inside the one at hand. */
    default void part(Constraint child) {
        child.state(this);
    }

    /** What follows from the constraint's other demands, but not by propagation. Engines hear it, and conflicts do not. */
    default void deduce(Runnable demands) {}

    /** Every group has the same total. Groups may overlap. */
    default void equate(List<List<Cell>> groups) {
        int mostComparedInPairs = 8;
        List<List<Cell>> sorted =
                groups.stream().sorted(Comparator.comparingInt(List::size)).toList();
        // A lone cell passes on all that is known of the total; a longer group does not.
        int hubs = sorted.size() > mostComparedInPairs || sorted.getFirst().size() == 1 ? 1 : sorted.size();
        for (int hub = 0; hub < hubs; hub++) {
            for (List<Cell> other : sorted.subList(hub + 1, sorted.size())) {
                List<Cell> added = Cell.without(other, sorted.get(hub));
                if (!added.isEmpty()) {
                    linear(added, Cell.without(sorted.get(hub), other), 0);
                }
            }
        }
    }

    /** With X in the pointer, the Xth cell of the pointer's row or column holds the digit. */
    default void point(Cell pointer, List<Cell> line, int digit) {
        record Points(int place, int digit, boolean back) implements PairTest {
            @Override
            public boolean holds(int first, int second) {
                return back ? second != digit || first == place : first != place || second == digit;
            }

            @Override
            public Optional<PartialMessage> asks(boolean ofFirst, Term other) {
                return Optional.of(new PartialMessage(
                        "pointer.asks",
                        other,
                        Term.number(ofFirst ? place : digit),
                        Term.number(ofFirst ? digit : place)));
            }
        }
        for (int i = 0; i < line.size(); i++) {
            int place = i + 1;
            List<Pair> pair = List.of(new Pair(pointer, line.get(i)));
            if (!pointer.equals(line.get(i))) {
                relate(pair, new Points(place, digit, false));
                deduce(() -> relate(pair, new Points(place, digit, true)));
            } else if (place != digit) {
                allow(List.of(pointer), held -> held != place);
                deduce(() -> allow(List.of(pointer), held -> held != digit));
            }
        }
    }
}
