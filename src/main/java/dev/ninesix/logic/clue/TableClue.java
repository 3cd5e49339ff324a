package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole clue as a player sees it, such as a line or a run of dots: all its demands at once, with the knowledge that
 * cells that see each other differ. It lists its fillings while they are few.
 */
public final class TableClue extends Clue {
    static final int MOST_CELLS = 12;

    public final CellSet members;

    /** The demands on several cells that it is made of, beside its links. */
    public final List<Clue> demands;

    private final List<Demand.Link> links;
    private final List<Origin> origins;
    private final Topology topology;
    private @Nullable FillingSearch search;
    private @Nullable FillingTable table;

    /** Options that had too many fillings, as any with more do. */
    private int @Nullable [] crowded;

    TableClue(int[] cells, List<Clue> demands, List<Demand.Link> links, Topology topology) {
        super(cells, demands.isEmpty() ? links.getFirst().origin() : demands.getFirst().origin);
        this.demands = demands;
        this.links = links;
        this.topology = topology;
        members = CellSet.of(cells);
        Set<Origin> all = new LinkedHashSet<>(List.of(origin));
        links.forEach(link -> all.add(link.origin()));
        origins = List.copyOf(all);
    }

    /** Whether it can say more than its one demand does: it has several, or one that knows nothing of houses. */
    public boolean isCompound() {
        return demands.size() + links.size() > 1
                || (links.isEmpty() && !demands.getFirst().knowsOfSight());
    }

    /** Its demands and its links, each by itself. */
    public List<Clue> parts() {
        return ClueIndex.join(
                demands,
                links.stream()
                        .map(link -> new PairClue(link, topology.drawnSight()))
                        .toList());
    }

    public boolean isPair() {
        return cells.length == 2 && demands.isEmpty();
    }

    /** Its one demand, if it says no more than that. */
    public Clue plainest() {
        return isCompound() || isPair() ? this : demands.getFirst();
    }

    /** With those selected that keep to the options; null when they are too many. The next call changes the selection. */
    public @Nullable FillingTable fillings(int[] options, Budget budget) {
        if (table != null && table.select(options, budget)) {
            return table;
        }
        if (crowded != null && includes(options, crowded)) {
            return null;
        }
        FillingTable listed = search().list(options, budget);
        if (listed == null) {
            crowded = Arrays.copyOf(options, cells.length);
        } else {
            table = listed;
            listed.select(options, budget);
        }
        return listed;
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        FillingTable fillings = fillings(options, budget);
        if (fillings != null) {
            fillings.keepSelected(options);
        } else {
            narrowByEach(options, budget);
        }
    }

    public boolean canBeMet(int[] options, Budget budget) {
        int[] left = options.clone();
        narrow(left, budget);
        return left[0] != 0;
    }

    /** Without listing its fillings. */
    void narrowByEach(int[] options, Budget budget) {
        if (!search().narrowByEach(options, budget)) {
            refute(options);
        }
    }

    @Override
    public int required(int[] options, Budget budget) {
        FillingTable fillings = fillings(options, budget);
        int required = fillings == null ? 0 : topology.allDigits;
        for (int row = fillings == null ? -1 : fillings.next(-1);
                fillings != null && row >= 0 && required != 0;
                row = fillings.next(row)) {
            int used = 0;
            for (int entry = 0; entry < cells.length; entry++) {
                used |= Digits.mask(fillings.digit(row, entry));
            }
            required &= used;
        }
        return required;
    }

    @Override
    public List<Origin> origins() {
        return origins;
    }

    @Override
    public boolean keepsApart(int first, int second, int digits) {
        return digits != 0;
    }

    @Override
    public Technique supportTechnique() {
        return Technique.WHOLE_CLUE;
    }

    private FillingSearch search() {
        if (search == null) {
            search = new FillingSearch(this, demands, links, topology);
        }
        return search;
    }

    private static boolean includes(int[] options, int[] fewer) {
        for (int entry = 0; entry < fewer.length; entry++) {
            if ((fewer[entry] & ~options[entry]) != 0) {
                return false;
            }
        }
        return true;
    }
}
