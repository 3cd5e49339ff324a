package dev.ninesix.model;

import java.util.List;

/**
 * What a board breaks.
 *
 * @param listed up to {@link #MOST_LISTED}
 * @param blamed every cell that any conflict blames, listed or not, in index order
 */
public record Conflicts(List<Conflict> listed, List<Cell> blamed, boolean isTruncated) {

    /** More than a full 16x16 of one digit raises under any one type. */
    public static final int MOST_LISTED = 1000;

    public boolean isEmpty() {
        return blamed.isEmpty();
    }
}
