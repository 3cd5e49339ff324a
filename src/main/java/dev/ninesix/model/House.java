package dev.ninesix.model;

import dev.ninesix.model.message.Term;
import java.util.List;

/** A row, a column or a box, numbered from 1. */
public record House(Sort sort, int number, List<Cell> cells) {
    public enum Sort implements Slugged {
        ROW,
        COLUMN,
        BOX
    }

    /** Such as "row 3". */
    public Term name() {
        return Term.name("house." + sort.slug(), Term.number(number));
    }
}
