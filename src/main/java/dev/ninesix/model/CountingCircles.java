package dev.ninesix.model;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public record CountingCircles(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("counting-circles", Footprint.GROUP, CountingCircles.class)
            .drawnAs(clue -> new Figure.Rings(clue.cells()))
            .coloured("#7b8494");

    private static final int MOST_SETS = 32;

    /** The digits that occur add up to the number of circles, which leaves few sets of them. */
    @Override
    public void state(DemandReceiver demands) {
        int size = demands.puzzle().size();
        IntStream.rangeClosed(1, size).forEach(digit -> demands.accept(cells, occurring(digit, List.of(0, digit))));
        demands.deduce(() -> {
            int[] sets = IntStream.rangeClosed(1, Digits.all(size))
                    .filter(set -> Digits.sum(set) == cells.size())
                    .toArray();
            if (sets.length > 1 && sets.length <= MOST_SETS) {
                demands.anyOf(Arrays.stream(sets)
                        .<Consumer<DemandReceiver>>mapToObj(set -> branch -> holdOnly(set, branch))
                        .toList());
            }
            for (int digit : Digits.list(Arrays.stream(sets).reduce(-1, (a, b) -> a & b) & Digits.all(size))) {
                demands.accept(cells, occurring(digit, List.of(digit)));
            }
            demands.allow(cells, digit -> Arrays.stream(sets).anyMatch(set -> (set & Digits.mask(digit)) != 0));
        });
    }

    private void holdOnly(int set, DemandReceiver demands) {
        demands.allow(cells, digit -> (set & Digits.mask(digit)) != 0);
        Digits.list(set).forEach(digit -> demands.accept(cells, occurring(digit, List.of(digit))));
    }

    private DigitCount occurring(int digit, List<Integer> times) {
        return new DigitCount(Digits.mask(digit), cells.size(), cells.size(), times);
    }

    /** A digit is at fault when it stands in too many circles, or too few are left for it. */
    @Override
    public void blame(ConflictCollector blame) {
        List<Cell> filled = blame.board().filled(cells);
        filled.stream()
                .collect(Collectors.groupingBy(blame.board()::get, TreeMap::new, Collectors.toList()))
                .forEach((digit, holders) -> {
                    if (holders.size() > digit || holders.size() + cells.size() - filled.size() < digit) {
                        new DemandChecker(this, blame).breakRule(holders);
                    }
                });
    }
}
