package dev.ninesix.challenge;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.OfferTimes;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.Wish;
import dev.ninesix.generate.Minutes;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Timespan;
import dev.ninesix.model.Difficulty;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fits an order to the time that one player has. */
final class Fitting {
    /** "About that long" is within this factor. */
    private static final double SLACK = 1.15;

    /** Times beyond this factor of the prediction are those of a solver, or of a game left running overnight. */
    private static final double FURTHEST_PACE = 5;

    /** With fewer solves of a type than this, those of every type count. */
    private static final int ENOUGH_OF_A_TYPE = 3;

    private Fitting() {}

    /** A solve of a puzzle whose time was predicted. */
    record Lap(String type, long activeMillis, double minutes) {
        double pace() {
            return Math.clamp(activeMillis / (minutes * 60_000), 1 / FURTHEST_PACE, FURTHEST_PACE);
        }
    }

    /** The player's minutes to each predicted one: the median of their laps, drawn towards 1 while those are few. */
    static double pace(List<Lap> laps, PuzzleType type) {
        List<Lap> own =
                laps.stream().filter(lap -> lap.type().equals(type.slug())).toList();
        double[] paces = (own.size() >= ENOUGH_OF_A_TYPE ? own : laps)
                .stream().mapToDouble(Lap::pace).sorted().toArray();
        int count = paces.length;
        return count == 0 ? 1 : Math.pow(Math.sqrt(paces[(count - 1) / 2] * paces[count / 2]), count / (count + 1.0));
    }

    /**
     * The offer that comes nearest to the predicted minutes, at the usual size if that is near enough. A time out of reach
     * is not refused, since a client cannot know what the player's pace makes of it.
     */
    static Order order(PuzzleType type, @Nullable Integer size, double minutes) {
        Order usual = plain(type, null, size);
        return type.offers().stream()
                .filter(offer -> offer.layout() == usual.layout() && (size == null || offer.size() == size))
                .flatMap(offer -> offer.difficulties().stream().map(each -> plain(type, each, offer.size())))
                .flatMap(order -> OfferTimes.of(order).map(span -> new Fit(order, span, minutes)).stream())
                .min(Comparator.comparingDouble(Fit::shortfall)
                        .thenComparingInt(fit -> Math.abs(fit.order().size() - usual.size()))
                        .thenComparingDouble(fit -> fit.span().miss(new Minutes(minutes, minutes))))
                .map(fit -> fit.order().taking(fit.range()))
                .orElseThrow();
    }

    static Order plain(PuzzleType type, @Nullable Difficulty difficulty, @Nullable Integer size) {
        return Catalog.resolve(new Wish(type, difficulty, size, null, null, List.of(), null, null));
    }

    private record Fit(Order order, Timespan span, double wanted) {
        double reached() {
            return Math.clamp(wanted, span.quickest(), span.slowest());
        }

        /** The same for all that are near enough. */
        double shortfall() {
            return Math.max(SLACK, Math.max(reached() / wanted, wanted / reached()));
        }

        /** To one decimal place, as a grade has it. */
        Minutes range() {
            return new Minutes(Math.floor(10 * reached() / SLACK) / 10, Math.ceil(10 * reached() * SLACK) / 10);
        }
    }
}
