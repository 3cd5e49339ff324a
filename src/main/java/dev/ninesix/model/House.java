package dev.ninesix.model;

import java.util.List;

/** A row, a column or a box, numbered from 1. */
public record House(Sort sort, int number, List<Cell> cells) {
    public enum Sort implements Slugged {
        ROW,
        COLUMN,
        BOX
    }

    /** Such as "row 3". */
    public String name() {
        return sort.slug() + " " + number;
    }
}
