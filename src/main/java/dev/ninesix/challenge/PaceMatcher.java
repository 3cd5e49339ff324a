package dev.ninesix.challenge;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.OfferTimes;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Timespan;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the order whose puzzle should take one player the time that they have. */
public final class PaceMatcher {
    /** A time within this factor of the wanted one is near enough. */
    private static final double SLACK = 1.15;

    /** Times beyond this factor of the prediction are those of a solver, or of a game left running overnight. */
    private static final double FURTHEST_PACE = 5;

    /** With fewer solves of a type than this, those of every type count. */
    private static final int ENOUGH_OF_A_TYPE = 3;

    private PaceMatcher() {}

    /** A solve of a puzzle whose time was predicted. */
    record TimedSolve(String type, long activeMillis, double minutes) {
        double pace() {
            return Math.clamp(activeMillis / (minutes * 60_000), 1 / FURTHEST_PACE, FURTHEST_PACE);
        }
    }

    /** The player's time over the predicted time. It is the median of their solves, drawn towards 1 while those are few. */
    static double pace(List<TimedSolve> solves, PuzzleType type) {
        List<TimedSolve> own = solves.stream()
                .filter(solve -> solve.type().equals(type.slug()))
                .toList();
        double[] paces = (own.size() >= ENOUGH_OF_A_TYPE ? own : solves)
                .stream().mapToDouble(TimedSolve::pace).sorted().toArray();
        int count = paces.length;
        return count == 0 ? 1 : Math.pow(Math.sqrt(paces[(count - 1) / 2] * paces[count / 2]), count / (count + 1.0));
    }

    /** The offer nearest to the minutes. None is refused, since a client cannot know what a player's pace makes of them. */
    static Order order(PuzzleType type, @Nullable Integer size, double minutes) {
        Order usual = orderOf(type, null, size);
        return type.offers().stream()
                .filter(offer -> offer.layout() == usual.layout() && (size == null || offer.size() == size))
                .flatMap(offer -> offer.difficulties().stream().map(each -> orderOf(type, each, offer.size())))
                .flatMap(order -> OfferTimes.of(order).map(span -> new OfferFit(order, span, minutes)).stream())
                .min(Comparator.comparingDouble(OfferFit::shortfall)
                        .thenComparingInt(fit -> Math.abs(fit.order().size() - usual.size()))
                        .thenComparingDouble(fit -> fit.span().miss(new Minutes(minutes, minutes))))
                .map(fit -> fit.order().taking(fit.range()))
                .orElseThrow();
    }

    public static Order orderOf(PuzzleType type, @Nullable Difficulty difficulty, @Nullable Integer size) {
        return Catalog.resolve(new PuzzleSpec(type, difficulty, size, null, null, List.of(), null, null));
    }

    private record OfferFit(Order order, Timespan span, double wanted) {
        double reached() {
            return Math.clamp(wanted, span.quickest(), span.slowest());
        }

        /** The factor by which it misses the wanted time. All offers that are near enough tie. */
        double shortfall() {
            return Math.max(SLACK, Math.max(reached() / wanted, wanted / reached()));
        }

        /** Rounded outwards to one decimal place, like a grade's minutes. */
        Minutes range() {
            return new Minutes(Math.floor(10 * reached() / SLACK) / 10, Math.ceil(10 * reached() * SLACK) / 10);
        }
    }
}
