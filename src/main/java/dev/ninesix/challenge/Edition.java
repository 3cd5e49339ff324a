package dev.ninesix.challenge;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Variant;
import dev.ninesix.model.Difficulty;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.stream.Collectors;

/** One day's or one week's challenges. They are open for as long as it is that day or week anywhere on Earth. */
public record Edition(Period period, LocalDate firstDay) {
    private static final ZoneOffset FIRST_ZONE = ZoneOffset.ofHours(14);
    private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

    public Instant opensAt() {
        return firstDay.atStartOfDay().toInstant(FIRST_ZONE);
    }

    public Instant closesAt() {
        return endAt(LAST_ZONE);
    }

    /** When a request that names no day or week starts to get the next edition. */
    public Instant supersededAt() {
        return endAt(ZoneOffset.UTC);
    }

    /** Such as 2026-12-25 or 2026-W52. */
    public String label() {
        return period.format().format(firstDay);
    }

    LocalDate lastDay() {
        return firstDay.plusDays(period.days() - 1);
    }

    /** Names one challenge for good. Stored challenges are found by this text, so it must never change. */
    String name(PuzzleType type, Difficulty difficulty) {
        return String.join("|", period.slug(), label(), type.slug(), difficulty.slug());
    }

    /** The same for one of another size, mix or uniqueness than its type's own. */
    String name(Order order) {
        Difficulty difficulty = order.difficulty();
        return String.join(
                "|",
                period.slug(),
                label(),
                order.types().stream().map(Variant::slug).collect(Collectors.joining("+")),
                difficulty == null ? "" : difficulty.slug(),
                Integer.toString(order.size()),
                order.unique() ? "unique" : "open");
    }

    private Instant endAt(ZoneOffset zone) {
        return firstDay.plusDays(period.days()).atStartOfDay().toInstant(zone);
    }
}
