package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.generate.Variant;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Timespan;
import dev.ninesix.shestoku.HexOffers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How long what is offered takes. The {@code OfferTimesTable} benchmark measures sudokus, and writes {@link #FILE}. */
public final class OfferTimes {
    public static final String FILE = "offer-times.csv";

    private static final Map<String, Timespan> MEASURED = read();

    private OfferTimes() {}

    /** For each difficulty of the offer, easiest first. */
    public static Map<Difficulty, Double> typical(PuzzleType type, Offer offer) {
        Map<Difficulty, Double> minutes = new EnumMap<>(Difficulty.class);
        for (Difficulty difficulty : offer.difficulties()) {
            of(type.resolve(new PuzzleSpec(
                            type, difficulty, offer.size(), offer.layout(), null, List.of(), null, null)))
                    .ifPresent(span -> minutes.put(difficulty, span.typical()));
        }
        return minutes;
    }

    /** A mix is taken to be as slow as the slowest of its types. Empty when none is offered alone at this size. */
    public static Optional<Timespan> of(Order order) {
        Difficulty difficulty = Objects.requireNonNull(order.difficulty());
        if (order.layout() != null) {
            return Optional.of(HexOffers.timespan(order.shestoku()));
        }
        return order.types().stream()
                .flatMap(type -> Stream.ofNullable(MEASURED.get(row(type, order.size(), difficulty))))
                .max(Comparator.comparingDouble(Timespan::typical));
    }

    /** How a row of the file starts. */
    public static String row(Variant type, int size, Difficulty difficulty) {
        return type.slug() + "," + size + "," + difficulty.slug();
    }

    /** Of the orders that can reach the range, the first whose usual time is nearest. It refuses when none can. */
    static Order nearest(List<Order> orders, Minutes range) {
        Map<Order, Timespan> spans = new LinkedHashMap<>();
        orders.forEach(order -> of(order).ifPresent(span -> spans.put(order, span)));
        Catalog.refuseIf(spans.isEmpty(), "size", "at this size a mix cannot be ordered by minutes");
        Minutes whole = new Minutes(
                spans.values().stream().mapToDouble(Timespan::quickest).min().orElseThrow(),
                spans.values().stream().mapToDouble(Timespan::slowest).max().orElseThrow());
        // A gap between two tiers of a sudoku only takes a longer climb. A Shestoku's difficulties do leave gaps.
        boolean bridged = orders.getFirst().layout() == null && whole.meets(range);
        return spans.entrySet().stream()
                .filter(each -> bridged || each.getValue().reach().meets(range))
                .min(Comparator.comparing((Map.Entry<Order, Timespan> each) ->
                                !each.getValue().reach().meets(range))
                        .thenComparingDouble(each -> each.getValue().miss(range)))
                .orElseThrow(() -> outOfReach(spans, range.least() == 0 || range.most() < whole.least()))
                .getKey()
                .taking(range);
    }

    private static Refusal outOfReach(Map<Order, Timespan> spans, boolean tooShort) {
        String reach = spans.entrySet().stream()
                .sorted(Comparator.comparing(
                        each -> Objects.requireNonNull(each.getKey().difficulty())))
                .map(each -> each.getValue().quickest() + " to "
                        + each.getValue().slowest() + " minutes at "
                        + Objects.requireNonNull(each.getKey().difficulty()).slug())
                .collect(Collectors.joining(", "));
        return Fault.NOT_OFFERED.at(
                tooShort ? "/maxMinutes" : "/minMinutes", "that time is out of reach; such a puzzle takes " + reach);
    }

    private static Map<String, Timespan> read() {
        try (InputStream file = Objects.requireNonNull(OfferTimes.class.getResourceAsStream("/" + FILE))) {
            String table = new String(file.readAllBytes(), StandardCharsets.UTF_8);
            return table.lines()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .collect(Collectors.toUnmodifiableMap(
                            fields -> String.join(",", Arrays.copyOf(fields, 3)),
                            fields -> new Timespan(
                                    Double.parseDouble(fields[3]),
                                    Double.parseDouble(fields[4]),
                                    Double.parseDouble(fields[5]))));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
