package dev.ninesix.model;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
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
        IntStream.rangeClosed(1, size).forEach(digit -> occurs(digit, List.of(0, digit), cells, demands));
        demands.deduce(() -> {
            int[] sets = IntStream.rangeClosed(1, Digits.all(size))
                    .filter(set -> Digits.sum(set) == cells.size())
                    .toArray();
            if (sets.length > 1 && sets.length <= MOST_SETS) {
                demands.anyOf(Arrays.stream(sets)
                        .<Consumer<DemandReceiver>>mapToObj(set -> branch -> holdOnly(set, branch))
                        .toList());
            }
            int needed = Arrays.stream(sets).reduce(Digits.all(size), (a, b) -> a & b);
            Digits.list(needed).forEach(digit -> occurs(digit, List.of(digit), cells, demands));
            for (int highest = needed; highest != 0; highest &= highest - 1) {
                for (House.Sort sort : House.Sort.values()) {
                    spread(highest, sort, demands);
                }
            }
            demands.allow(cells, digit -> Arrays.stream(sets).anyMatch(set -> (set & Digits.mask(digit)) != 0));
        });
    }

    /** A house has each of the digits in one circle at most. With little to spare in all, each must have nearly as many as it can. */
    private void spread(int digits, House.Sort sort, DemandReceiver demands) {
        List<List<Cell>> parts = demands.puzzle().grid().houses(demands.puzzle()).stream()
                .filter(house -> house.sort() == sort)
                .map(house -> house.cells().stream().filter(cells::contains).toList())
                .toList();
        ToIntFunction<List<Cell>> most = part -> Math.min(part.size(), Integer.bitCount(digits));
        int spare = Math.max(0, parts.stream().mapToInt(most).sum() - Digits.sum(digits));
        parts.stream()
                .filter(part -> most.applyAsInt(part) > spare)
                .forEach(part -> demands.accept(
                        part,
                        new DigitCount(
                                digits,
                                part.size(),
                                part.size(),
                                IntStream.rangeClosed(most.applyAsInt(part) - spare, most.applyAsInt(part))
                                        .boxed()
                                        .toList())));
    }

    private void holdOnly(int set, DemandReceiver demands) {
        demands.allow(cells, digit -> (set & Digits.mask(digit)) != 0);
        Digits.list(set).forEach(digit -> occurs(digit, List.of(digit), cells, demands));
    }

    private static void occurs(int digit, List<Integer> times, List<Cell> among, DemandReceiver demands) {
        demands.accept(among, new DigitCount(Digits.mask(digit), among.size(), among.size(), times));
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
