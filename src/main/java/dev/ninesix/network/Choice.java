package dev.ninesix.network;

import java.util.Arrays;
import java.util.List;

/** One of some branches holds. A cell keeps what any branch that survives leaves it. */
final class Choice implements Filter {
    /** A digit that more cells need has too many places to say anything, so their later branches can be spared. */
    private static final int MOST_CELLS_NEEDING = 8;

    /** Those of all the parts, each once. */
    final int[] cells;

    private final Placed[][] branches;
    private final int[] trial;
    private final int[] kept;
    private int work;
    private int needed;
    private int neededByBranch;

    /** A rule of a branch. It may name a cell twice. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    record Part(int[] cells, Filter filter) {}

    /** A part with the entry of each of its cells, and room for their options. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    private record Placed(Filter filter, int[] entries, int[] options, boolean repeats) {}

    Choice(List<List<Part>> parts) {
        cells = CellSet.of(parts.stream()
                        .flatMap(List::stream)
                        .flatMapToInt(part -> Arrays.stream(part.cells))
                        .toArray())
                .toArray();
        branches = parts.stream()
                .map(branch -> branch.stream().map(this::place).toArray(Placed[]::new))
                .toArray(Placed[][]::new);
        trial = new int[cells.length];
        kept = new int[cells.length];
    }

    private Placed place(Part part) {
        int[] entries = Arrays.stream(part.cells)
                .map(cell -> Arrays.binarySearch(cells, cell))
                .toArray();
        return new Placed(
                part.filter,
                entries,
                new int[entries.length],
                CellSet.of(part.cells).count() < entries.length);
    }

    @Override
    public int narrow(int[] options) {
        Arrays.fill(kept, 0);
        work = 0;
        needed = cells.length <= MOST_CELLS_NEEDING ? -1 : 0;
        for (int i = 0;
                i < branches.length && (needed != 0 || !Arrays.equals(kept, 0, kept.length, options, 0, kept.length));
                i++) {
            System.arraycopy(options, 0, trial, 0, trial.length);
            neededByBranch = 0;
            boolean survives = meets(branches[i]);
            needed &= survives ? neededByBranch : -1;
            for (int entry = 0; survives && entry < kept.length; entry++) {
                kept[entry] |= trial[entry];
            }
            work += 1 + kept.length / 4;
        }
        System.arraycopy(kept, 0, options, 0, kept.length);
        return work;
    }

    /** Goes round the parts until each has seen the last change. */
    private boolean meets(Placed[] branch) {
        for (int turn = 0, unseen = branch.length; unseen-- > 0; turn = (turn + 1) % branch.length) {
            Placed part = branch[turn];
            for (int i = 0; i < part.entries.length; i++) {
                part.options[i] = trial[part.entries[i]];
            }
            work += part.entries.length + part.filter.narrow(part.options);
            neededByBranch |= part.filter.needed();
            for (int i = 0; i < part.entries.length; i++) {
                int left = trial[part.entries[i]] & part.options[i];
                if (left == 0) {
                    return false;
                }
                unseen = left == trial[part.entries[i]] ? unseen : branch.length - (part.repeats ? 0 : 1);
                trial[part.entries[i]] = left;
            }
        }
        return true;
    }

    @Override
    public int needed() {
        return needed;
    }
}
