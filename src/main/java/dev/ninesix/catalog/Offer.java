package dev.ninesix.catalog;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The difficulties that a type generates at one size.
 *
 * @param layout present for a Shestoku alone
 */
public record Offer(int size, @Nullable Layout layout, List<Difficulty> difficulties) {}
