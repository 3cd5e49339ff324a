package dev.ninesix.logic.tally;

import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.model.Budget;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import java.util.List;
import java.util.stream.Stream;

/** A total that a {@link Combination} gives, with all the cells that it reads and the shares of those that are left. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
public record Tally(Combination combination, List<Share> shares, int size, int[] cells) {
    Tally(Combination combination, List<Share> shares, int size) {
        this(combination, shares, size, cellsOf(shares));
    }

    private static int[] cellsOf(List<Share> shares) {
        CellSet cells = new CellSet();
        shares.forEach(share -> cells.addAll(CellSet.of(share.cells)));
        return cells.toArray();
    }

    /** Leaves each share what the least of the others allows, or else their most. The array has an entry for each cell. */
    public void narrow(int[] grid, Measure measure, boolean byLeast, Budget budget) {
        ShareBounds[] bounds = shares.stream()
                .map(share -> ShareBounds.of(share, measure, grid, size, budget))
                .toArray(ShareBounds[]::new);
        narrow(grid, measure, byLeast, bounds, 0, budget);
    }

    /** The same from each share's bounds, where the measure has this index. */
    public void narrow(int[] grid, Measure measure, boolean byLeast, ShareBounds[] bounds, int index, Budget budget) {
        int slack = combination.total(measure, size);
        for (ShareBounds each : bounds) {
            slack -= (byLeast ? each.least : each.most)[index];
        }
        for (int i = 0; i < bounds.length; i++) {
            int least = byLeast ? Short.MIN_VALUE : bounds[i].most[index] + slack;
            int most = byLeast ? bounds[i].least[index] + slack : Short.MAX_VALUE;
            if (bounds[i].least[index] < least || bounds[i].most[index] > most) {
                shares.get(i).keep(grid, measure, least, most, budget);
            }
        }
    }

    /** The clues that its total and its bounds come from. */
    public Stream<Origin> origins() {
        Stream<TableClue> clues = shares.stream().flatMap(share -> Stream.ofNullable(share.clue));
        return Stream.concat(combination.sums().stream(), clues.flatMap(clue -> clue.origins().stream()));
    }
}
