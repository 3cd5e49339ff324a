package dev.ninesix.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** What a board breaks. Every blamed cell is known, but the list of conflicts stops at a limit. */
public final class Conflicts {

    /** More than a full 16x16 of one digit raises under any one type. */
    public static final int MOST_LISTED = 1000;

    private final List<Conflict> listed = new ArrayList<>();
    private final BitSet blamed = new BitSet();
    private boolean truncated;

    void add(Conflict conflict) {
        conflict.cells().forEach(cell -> blamed.set(cell.index()));
        truncated = listed.size() == MOST_LISTED;
        if (!truncated) {
            listed.add(conflict);
        }
    }

    public boolean isEmpty() {
        return blamed.isEmpty();
    }

    public List<Conflict> listed() {
        return Collections.unmodifiableList(listed);
    }

    /** Whether there are more conflicts than are listed. */
    public boolean isTruncated() {
        return truncated;
    }

    /** Every cell that any conflict blames, listed or not, in index order. */
    public List<Cell> blamed() {
        return blamed.stream().mapToObj(Cell::new).toList();
    }
}
