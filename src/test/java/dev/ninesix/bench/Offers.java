package dev.ninesix.bench;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.Offer;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.logic.Grader;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.Network;
import dev.ninesix.shestoku.HexOffers;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Generates everything that the catalog offers, and times it on one thread. Each puzzle is verified and graded as in the
 * service. The last columns are the median minutes and cells open at sight. Arguments: a pattern for the order keys to run (default all), seeds for each (20), seeds for a mix (3). The
 * exit status is 1 if any seed failed.
 */
public final class Offers {
    private static final long WARM_UP_NANOS = 50_000_000;

    private Offers() {}

    public static void main(String[] args) {
        Pattern wanted = Pattern.compile(args.length > 0 ? args[0] : "");
        int seeds = args.length > 1 ? Integer.parseInt(args[1]) : 20;
        int mixSeeds = args.length > 2 ? Integer.parseInt(args[2]) : 3;
        List<Order> orders =
                offered().filter(order -> wanted.matcher(order.key()).find()).toList();
        orders.stream().filter(order -> order.mixWith().isEmpty()).forEach(order -> warmUp(order, orders.size()));
        System.out.printf(
                "%-60s %9s %9s %9s %9s %7s %8s %8s%n",
                "order (thread CPU time, ms)", "median", "mean", "p99", "worst", "failed", "minutes", "openings");
        int failed = 0;
        int made = 0;
        for (Order order : orders) {
            int count = order.mixWith().isEmpty() ? seeds : mixSeeds;
            failed += count == 0 ? 0 : measure(order, count);
            made += count;
        }
        System.out.println((made - failed) + " passed, " + failed + " failed");
        System.exit(failed == 0 && made > 0 ? 0 : 1);
    }

    private static Stream<Order> offered() {
        List<PuzzleSpec> specs = new ArrayList<>();
        for (PuzzleType type : Catalog.types()) {
            for (Offer offer : type.offers()) {
                offer.difficulties()
                        .forEach(difficulty -> specs.add(new PuzzleSpec(
                                type, difficulty, offer.size(), offer.layout(), null, List.of(), null, null)));
            }
        }
        for (Offer offer : PuzzleType.SHESTOKU.offers()) {
            for (PoolStyle style : PoolStyle.values()) {
                for (boolean unique : List.of(false, true)) {
                    HexOffers.difficulties(offer.layout(), offer.size(), style, unique)
                            .forEach(difficulty -> specs.add(new PuzzleSpec(
                                    PuzzleType.SHESTOKU,
                                    difficulty,
                                    offer.size(),
                                    offer.layout(),
                                    style,
                                    null,
                                    List.of(),
                                    null,
                                    unique,
                                    Minutes.ANY,
                                    null)));
                }
            }
        }
        for (PuzzleType type : Catalog.types()) {
            Catalog.mixesWith(type).forEach(other -> specs.add(mix(type, other)));
        }
        specs.add(mix(PuzzleType.NON_CONSECUTIVE, PuzzleType.ANTI_KNIGHT, PuzzleType.ANTI_KING));
        return specs.stream().map(Catalog::resolve).distinct();
    }

    private static PuzzleSpec mix(PuzzleType type, PuzzleType... others) {
        return new PuzzleSpec(type, null, null, null, null, List.of(others), null, null);
    }

    /** At least five seconds in all, so that the JIT compiler has finished even for a short list. */
    private static void warmUp(Order order, int orderCount) {
        long until = cpuNanos() + Math.max(WARM_UP_NANOS, 5_000_000_000L / orderCount);
        for (int seed = 0; cpuNanos() < until; seed++) {
            generate(order, "warm-" + seed);
        }
    }

    private static int measure(Order order, int seeds) {
        double[] millis = new double[seeds];
        List<Generated> made = new ArrayList<>();
        for (int seed = 0; seed < seeds; seed++) {
            long start = cpuNanos();
            generate(order, "seed-" + seed).ifPresent(made::add);
            millis[seed] = (cpuNanos() - start) / 1e6;
        }
        int failed = seeds - made.size();
        Arrays.sort(millis);
        double mean = Arrays.stream(millis).average().orElseThrow();
        double p99 = millis[(int) Math.ceil(seeds * 0.99) - 1];
        System.out.printf(
                Locale.ROOT,
                "%-60s %9.2f %9.2f %9.1f %9.1f %7d %8.1f %8.1f%n",
                order.key(),
                millis[seeds / 2],
                mean,
                p99,
                millis[seeds - 1],
                failed,
                median(made.stream().mapToDouble(each -> each.grade().minutes())),
                median(made.stream().filter(each -> order.layout() == null).mapToDouble(Offers::openings)));
        return failed;
    }

    private static double openings(Generated sudoku) {
        Puzzle puzzle = sudoku.puzzle();
        return new Grader(Network.of(puzzle))
                .openings(puzzle.givens().toArray(), sudoku.solution().toArray(), any -> true, Budget.standard());
    }

    private static double median(DoubleStream figures) {
        double[] sorted = figures.sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2];
    }

    private static Optional<Generated> generate(Order order, String seed) {
        try {
            return Optional.of(Generator.generate(order, seed, Budget.standard()));
        } catch (SearchLimitException spent) {
            return Optional.empty();
        }
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
