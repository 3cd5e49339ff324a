package dev.ninesix.bench;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.Offer;
import dev.ninesix.catalog.OfferTimes;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.Timespan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Measures how long each offered sudoku takes, and rewrites the catalog's table. The typical time is a median over fixed
 * seeds. The reach is found by ordering ever quicker and ever slower puzzles until one does not come promptly. An end that
 * was on offer stays, or else the nearest to it that is still reached with more work. The argument
 * is a pattern for the rows to measure anew, such as {@code ^killer,9}; with none, only missing rows are measured.
 */
public final class OfferTimesTable {
    private static final Path TABLE = Path.of("src/main/resources", OfferTimes.FILE);
    private static final int SEEDS = 33;
    private static final int SEEDS_PER_PROBE = 3;
    private static final int MOST_PROBES = 4;
    private static final double STRIDE = 1.25;
    private static final long PROMPT_STEPS = 1_000_000;
    private static final long PATIENT_STEPS = 30_000_000;

    private OfferTimesTable() {}

    public static void main(String[] args) throws IOException {
        List<String> old = Files.readAllLines(TABLE);
        List<Supplier<String>> rows = new ArrayList<>(List.of(old::getFirst));
        for (PuzzleType type : Catalog.types()) {
            for (Offer offer : type.family() == Family.SUDOKU ? type.offers() : List.<Offer>of()) {
                for (Difficulty difficulty : offer.difficulties()) {
                    String row = OfferTimes.row(type, offer.size(), difficulty) + ",";
                    boolean anew = args.length > 0
                            && Pattern.compile(args[0]).matcher(row).find();
                    PuzzleSpec spec = new PuzzleSpec(type, difficulty, offer.size(), null, null, List.of(), null, null);
                    rows.add(() -> old.stream()
                            .filter(line -> !anew && line.startsWith(row))
                            .findFirst()
                            .orElseGet(() -> row + measure(Catalog.resolve(spec))));
                }
            }
        }
        Files.write(TABLE, rows.parallelStream().map(Supplier::get).toList());
    }

    private static String measure(Order order) {
        double[] minutes = IntStream.range(0, SEEDS)
                .mapToObj(seed -> minutes(order, "time-" + seed, Budget.DEFAULT_STEPS))
                .flatMapToDouble(OptionalDouble::stream)
                .sorted()
                .toArray();
        Optional<Timespan> before = OfferTimes.of(order);
        // The very ends of a sample may be too rare to order.
        int tenth = minutes.length / 10;
        double quickest = furthest(order, minutes[tenth], 1 / STRIDE);
        double slowest = furthest(order, minutes[minutes.length - 1 - tenth], STRIDE);
        String figures = kept(order, before.map(Timespan::quickest).orElse(quickest), quickest, 1 / STRIDE) + ","
                + minutes[minutes.length / 2] + ","
                + kept(order, before.map(Timespan::slowest).orElse(slowest), slowest, STRIDE);
        System.out.println(order.key() + " " + figures + " from " + minutes.length + " of " + SEEDS + " seeds");
        return figures;
    }

    private static double furthest(Order order, double usual, double stride) {
        double reached = usual;
        for (int probe = 0; probe < MOST_PROBES; probe++) {
            double next = Math.round(10 * reached * stride) / 10.0;
            if (!reaches(order, next, stride, PROMPT_STEPS)) {
                break;
            }
            reached = next;
        }
        return reached;
    }

    private static double kept(Order order, double offered, double prompt, double stride) {
        for (double end = offered;
                stride < 1 ? end < prompt : end > prompt;
                end = Math.round(10 * (end / stride) + 0.5 * Math.signum(1 - stride)) / 10.0) {
            if (reaches(order, end, stride, PATIENT_STEPS)) {
                return end;
            }
        }
        return prompt;
    }

    private static boolean reaches(Order order, double end, double stride, long steps) {
        Order further = order.taking(stride < 1 ? Minutes.of(null, end) : Minutes.of(end, null));
        return IntStream.range(0, SEEDS_PER_PROBE)
                .allMatch(seed -> minutes(further, "reach-" + seed, steps).isPresent());
    }

    private static OptionalDouble minutes(Order order, String seed, long steps) {
        try {
            return OptionalDouble.of(
                    Generator.generate(order, seed, Budget.of(steps)).grade().minutes());
        } catch (SearchLimitException spent) {
            return OptionalDouble.empty();
        }
    }
}
