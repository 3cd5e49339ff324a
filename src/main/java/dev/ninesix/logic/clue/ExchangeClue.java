package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The law of leftovers. Some rows or columns hold the same digits as that many regions, so the cells that are only in the
 * lines, the first half of this clue, hold the same digits as those that are only in the regions.
 */
public final class ExchangeClue extends Clue {
    private static final int MOST_ON_A_SIDE = 5;

    private final List<Unit> houses;

    private ExchangeClue(int[] cells, List<Unit> houses) {
        super(cells, houses.getLast().origin);
        this.houses = houses;
    }

    /** Each band of lines, against the regions that lie mostly inside it. Boxes give nothing that locked candidates do not. */
    static List<ExchangeClue> of(Topology topology) {
        int size = topology.size;
        List<Unit> all = Arrays.asList(topology.houses);
        List<ExchangeClue> clues = new ArrayList<>();
        Set<CellSet> known = new HashSet<>();
        for (int width = 1; width < size && !(all.get(2 * size).origin instanceof Origin.Grid); width++) {
            for (int first = 0; first < 2 * size; first++) {
                if (first % size + width <= size) {
                    List<Unit> lines = all.subList(first, first + width);
                    CellSet band = union(lines);
                    List<Unit> regions = all.subList(2 * size, 3 * size).stream()
                            .filter(region -> 2 * region.members.and(band).count() > size)
                            .toList();
                    CellSet inside = band.without(union(regions));
                    CellSet outside = union(regions).without(band);
                    if (regions.size() == width
                            && !inside.isEmpty()
                            && inside.count() <= MOST_ON_A_SIDE
                            && known.add(inside.or(outside))) {
                        int[] cells = IntStream.concat(
                                        Arrays.stream(inside.toArray()), Arrays.stream(outside.toArray()))
                                .toArray();
                        clues.add(new ExchangeClue(
                                cells,
                                Stream.concat(lines.stream(), regions.stream()).toList()));
                    }
                }
            }
        }
        return clues;
    }

    private static CellSet union(List<Unit> houses) {
        CellSet cells = new CellSet();
        houses.forEach(house -> cells.addAll(house.members));
        return cells;
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        int half = cells.length / 2;
        for (boolean changed = true; changed; budget.charge(1)) {
            changed = match(options, 0, half);
            changed |= match(options, half, 0);
        }
        for (int i = 0; i < cells.length; i++) {
            if (options[i] == 0) {
                refute(options);
            }
        }
    }

    /** One side keeps only what the other offers, and takes what the other is sure of if it has one place for that. */
    private boolean match(int[] options, int side, int other) {
        int half = cells.length / 2;
        int offered = 0;
        int sure = 0;
        int once = 0;
        int twice = 0;
        for (int i = 0; i < half; i++) {
            offered |= options[other + i];
            sure |= Digits.isSingle(options[other + i]) ? options[other + i] : 0;
            twice |= once & options[side + i];
            once |= options[side + i];
        }
        boolean changed = false;
        for (int i = side; i < side + half; i++) {
            int owed = options[i] & sure & ~twice;
            int kept = owed == 0 ? options[i] & offered : Digits.isSingle(owed) ? owed : 0;
            changed |= kept != options[i];
            options[i] = kept;
        }
        return changed;
    }

    /** The lines, then the regions. */
    @Override
    public List<Unit> houses() {
        return houses;
    }

    @Override
    public Technique supportTechnique() {
        return Technique.LAW_OF_LEFTOVERS;
    }
}
