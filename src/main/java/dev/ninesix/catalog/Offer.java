package dev.ninesix.catalog;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The difficulties that a type generates at one size. Only a Shestoku has a layout and styles of pool. */
public record Offer(
        int size,
        @Nullable Layout layout,
        List<Difficulty> difficulties,
        Map<PoolStyle, List<Difficulty>> poolStyles) {}
