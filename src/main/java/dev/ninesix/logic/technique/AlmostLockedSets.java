package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * ALS-XZ. An almost locked set is some cells of a house with one digit more than they are. When the places of x in two
 * such sets all see each other, one of them lacks x and holds all its other digits. So a digit z of both leaves every cell
 * that sees all its places in both. The smallest two sets are taken.
 */
public final class AlmostLockedSets extends Finder {
    private static final int LARGEST = 4;

    private final Map<CellSet, Almost> sets = new LinkedHashMap<>();

    /** For each digit of the set, where it can stand and the cells with that candidate that see all those places. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    private record Almost(Reason.Naked set, CellSet members, CellSet[] places, CellSet[] seeing) {}

    public AlmostLockedSets(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, everywhere(1), 0);
    }

    @Override
    public @Nullable Reason examine(int item) {
        sets.clear();
        for (Unit house : notes.topology.houses) {
            gather(house, 0, 0, 0);
        }
        Map<Integer, List<Almost>> bySize =
                sets.values().stream().collect(Collectors.groupingBy(each -> each.members.count()));
        for (int total = 3; total <= 2 * LARGEST; total++) {
            for (int smaller = 1; 2 * smaller <= total; smaller++) {
                List<Almost> larger = bySize.getOrDefault(total - smaller, List.of());
                for (Almost first : bySize.getOrDefault(smaller, List.of())) {
                    notes.budget().charge(1 + larger.size() / 4);
                    for (Almost second : larger) {
                        Reason reason = first.members.intersects(second.members) ? null : join(first, second);
                        if (reason != null) {
                            return reason;
                        }
                    }
                }
            }
        }
        return null;
    }

    private void gather(Unit house, int from, int positions, int digits) {
        notes.budget().charge(1);
        if (positions != 0 && Integer.bitCount(digits) == Integer.bitCount(positions) + 1) {
            int[] cells = house.at(positions);
            sets.computeIfAbsent(
                    CellSet.of(cells),
                    members -> describe(new Reason.Naked(Technique.ALS_XZ, house, cells, digits), members));
        }
        for (int i = from; i < house.cells.length && Integer.bitCount(positions) < LARGEST; i++) {
            int marks = notes.marks[house.cells[i]];
            if (marks != 0 && Integer.bitCount(digits | marks) <= LARGEST + 1) {
                gather(house, i + 1, positions | 1 << i, digits | marks);
            }
        }
    }

    private Almost describe(Reason.Naked set, CellSet members) {
        notes.budget().charge(20);
        CellSet[] places = new CellSet[notes.topology.size];
        CellSet[] seeing = new CellSet[places.length];
        for (int digit : Digits.list(set.digits())) {
            int[] cells = notes.having(set.cells(), Digits.mask(digit));
            CellSet seen = notes.topology.fullSight().seeingAll(cells);
            places[digit - 1] = CellSet.of(cells);
            seeing[digit - 1] = CellSet.of(notes.having(seen.toArray(), Digits.mask(digit)));
        }
        return new Almost(set, members, places, seeing);
    }

    private @Nullable Reason join(Almost first, Almost second) {
        int shared = first.set.digits() & second.set.digits();
        for (int xs = shared; xs != 0; xs &= xs - 1) {
            int x = Integer.numberOfTrailingZeros(xs);
            for (int zs = first.seeing[x].containsAll(second.places[x]) ? shared & ~(1 << x) : 0;
                    zs != 0;
                    zs &= zs - 1) {
                int z = Integer.numberOfTrailingZeros(zs);
                notes.strikeAll(first.seeing[z].and(second.seeing[z]), 1 << z);
                if (notes.awaitsReason()) {
                    return new Reason.AlmostLocked(Technique.ALS_XZ, first.set, second.set, 1 << x);
                }
            }
        }
        return null;
    }
}
