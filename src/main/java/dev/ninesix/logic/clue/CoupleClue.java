package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two clues at once. Each way to fill the cells by which the first touches the second is a case. A candidate of the first
 * goes when it has few cases and the second can be met in none. One of the second goes when there are few cases in all,
 * and none allows it.
 */
public final class CoupleClue extends Clue {
    private static final int MOST_CASES = 4;

    /** A clue with more fillings or cases than these is still too open to argue from. */
    private static final int MOST_FILLINGS = 150;

    private static final int MOST_CASES_IN_ALL = 24;
    private static final int MOST_COUPLES = 2000;

    public final TableClue first;
    public final TableClue second;

    /** The cells of the first that are in the second or see some of it. */
    public final int[] contacts;

    /** Whether a case is a set of digits, which then leaves the cells that see all the contacts. */
    public final boolean inAnyOrder;

    private final int[] contactEntries;
    private final int[] secondEntries;

    /** For each contact, a bit for each entry of the second that it keeps its digit from. */
    private final int[] blocks;

    private final long[] keys = new long[MOST_CASES_IN_ALL];
    private final int[] rowOfCase = new int[MOST_CASES_IN_ALL];

    private CoupleClue(TableClue first, TableClue second, int[] contacts, boolean inAnyOrder, Sight sight) {
        super(
                IntStream.concat(Arrays.stream(first.cells), Arrays.stream(second.cells))
                        .distinct()
                        .toArray(),
                first.origin);
        this.first = first;
        this.second = second;
        this.contacts = contacts;
        this.inAnyOrder = inAnyOrder;
        contactEntries = entriesOf(contacts);
        secondEntries = entriesOf(second.cells);
        blocks = new int[contacts.length];
        int byAll = -1;
        for (int i = 0; i < contacts.length; i++) {
            for (int entry = 0; entry < second.cells.length; entry++) {
                blocks[i] |= sight.joins(contacts[i], second.cells[entry]) ? 1 << entry : 0;
            }
            byAll &= blocks[i];
        }
        if (inAnyOrder) {
            Arrays.fill(blocks, byAll);
        }
    }

    static List<CoupleClue> of(List<TableClue> tables, Topology topology) {
        List<CoupleClue> couples = new ArrayList<>();
        for (TableClue first : tables) {
            for (TableClue second : tables) {
                if (couples.size() < MOST_COUPLES
                        && !(first.members.containsAll(second.members)
                                && first.origins().containsAll(second.origins()))) {
                    add(first, second, topology.drawnSight(), couples);
                }
            }
        }
        return couples;
    }

    /** Those contacts that see the most of the second also make a couple in any order, which has fewer cases. */
    private static void add(TableClue first, TableClue second, Sight sight, List<CoupleClue> couples) {
        CellSet contacts = first.members.and(second.members);
        int touches = 2 * contacts.count();
        CellSet widest = new CellSet();
        for (int cell : first.cells) {
            CellSet seen = sight.from(cell).and(second.members);
            touches += seen.count();
            if (!seen.isEmpty()) {
                contacts.add(cell);
            }
            for (int other : first.cells) {
                CellSet both = seen.and(sight.from(other));
                widest = other != cell && both.count() > widest.count() ? both : widest;
            }
        }
        if (touches < 3) {
            return;
        }
        CellSet shared = widest;
        int[] alike = Arrays.stream(first.cells)
                .filter(cell -> sight.from(cell).containsAll(shared))
                .toArray();
        if (!shared.isEmpty()) {
            couples.add(new CoupleClue(first, second, alike, true, sight));
        }
        if (touches > alike.length * shared.count()) {
            int[] touching =
                    Arrays.stream(first.cells).filter(contacts::contains).toArray();
            couples.add(new CoupleClue(first, second, touching, false, sight));
        }
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        FillingTable fillings = first.fillings(options, budget);
        if (fillings == null || fillings.count() > MOST_FILLINGS) {
            return;
        }
        int[] casesWith = new int[first.cells.length * Short.SIZE];
        int count = findCases(fillings, casesWith, budget);
        if (count < 0) {
            return;
        }
        int needed = count <= MOST_CASES ? -1 : 0;
        for (int cases : casesWith) {
            needed |= Integer.bitCount(cases) <= MOST_CASES ? cases : 0;
        }

        int[] allowed = new int[secondEntries.length];
        int[] supposed = new int[secondEntries.length];
        Arrays.setAll(supposed, entry -> options[secondEntries[entry]]);
        boolean listed = needed != 0 && second.fillings(supposed, budget) != null;
        int failed = 0;
        for (int rest = needed & Digits.all(count); rest != 0; rest &= rest - 1) {
            suppose(fillings, rowOfCase[Integer.numberOfTrailingZeros(rest)], options, supposed);
            if (listed) {
                second.narrow(supposed, budget);
            } else {
                second.narrowByEach(supposed, budget);
            }
            failed |= supposed[0] == 0 ? rest & -rest : 0;
            for (int entry = 0; entry < allowed.length; entry++) {
                allowed[entry] |= supposed[entry];
            }
        }
        for (int at = 0; at < casesWith.length; at++) {
            if (casesWith[at] != 0 && (casesWith[at] & ~failed) == 0 && Integer.bitCount(casesWith[at]) <= MOST_CASES) {
                options[at / Short.SIZE] &= ~(1 << at % Short.SIZE);
            }
        }
        for (int entry = 0; count <= MOST_CASES && entry < allowed.length; entry++) {
            options[secondEntries[entry]] &= allowed[entry];
        }
    }

    /** The digits of the contacts in one case, and the options that those leave the second. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    public record ContactCase(List<Integer> digits, int[] leaves) {}

    /** None when they are too many. */
    public List<ContactCase> cases(int[] options, Budget budget) {
        FillingTable fillings = first.fillings(options, budget);
        int count = fillings == null ? 0 : findCases(fillings, new int[first.cells.length * Short.SIZE], budget);
        List<ContactCase> cases = new ArrayList<>();
        for (int i = 0; fillings != null && i < count && count <= MOST_CASES; i++) {
            int row = rowOfCase[i];
            cases.add(new ContactCase(
                    Arrays.stream(contactEntries)
                            .mapToObj(entry -> fillings.digit(row, entry))
                            .toList(),
                    new int[secondEntries.length]));
            suppose(fillings, row, options, cases.getLast().leaves);
        }
        return cases;
    }

    /** Counts the cases, or gives -1 for too many. Each candidate of the first gets a bit for each case that it is in. */
    private int findCases(FillingTable fillings, int[] casesWith, Budget budget) {
        int count = 0;
        budget.charge(1 + fillings.count() / 4);
        for (int row = fillings.next(-1); row >= 0; row = fillings.next(row)) {
            long key = 0;
            for (int entry : contactEntries) {
                key = inAnyOrder
                        ? key + (1L << (4 * (fillings.digit(row, entry) - 1)))
                        : key << 5 | fillings.digit(row, entry);
            }
            int index = 0;
            while (index < count && keys[index] != key) {
                index++;
            }
            if (index == MOST_CASES_IN_ALL) {
                return -1;
            }
            keys[index] = key;
            rowOfCase[index] = row;
            count = Math.max(count, index + 1);
            for (int entry = 0; entry < first.cells.length; entry++) {
                casesWith[entry * Short.SIZE + fillings.digit(row, entry) - 1] |= 1 << index;
            }
        }
        return count;
    }

    private void suppose(FillingTable fillings, int row, int[] options, int[] supposed) {
        for (int entry = 0; entry < supposed.length; entry++) {
            supposed[entry] = options[secondEntries[entry]];
            for (int i = 0; i < contacts.length; i++) {
                int bit = Digits.mask(fillings.digit(row, contactEntries[i]));
                boolean same = !inAnyOrder && contacts[i] == second.cells[entry];
                supposed[entry] &= same ? bit : (blocks[i] >> entry & 1) != 0 ? ~bit : -1;
            }
        }
    }

    @Override
    public List<Origin> origins() {
        return Stream.concat(first.origins().stream(), second.origins().stream())
                .distinct()
                .toList();
    }

    @Override
    public boolean keepsApart(int first, int second, int digits) {
        return digits != 0;
    }

    @Override
    public Technique supportTechnique() {
        return Technique.TWO_CLUES;
    }
}
