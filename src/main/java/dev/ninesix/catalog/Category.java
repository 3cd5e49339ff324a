package dev.ninesix.catalog;

import dev.ninesix.model.Slugged;

/** The sort of rule that a type adds, for grouping a menu. */
public enum Category implements Slugged {
    STANDARD,
    EXTRA_REGIONS,
    ADJACENCY,
    BETWEEN_CELL,
    LINE,
    GROUP,
    PARITY,
    OUTSIDE,
    HEXAGON
}
