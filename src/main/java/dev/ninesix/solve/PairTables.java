package dev.ninesix.solve;

import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.Relation;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Numbers the relations of a network, each read in one direction, and their intersections. */
final class PairTables {
    /** The relation of two cells that have none. */
    static final int ANY = 0;

    /** The relation of two peers. */
    static final int DIFFERENT = 1;

    /** Each takes a kilobyte in the propagator. */
    private static final int MOST_TABLES = 8192;

    private final int size;
    private final List<int[]> partners = new ArrayList<>();
    private final Map<Relation, Integer> numbers = new HashMap<>();
    private final Map<Integer, Integer> intersections = new HashMap<>();
    private final Map<IntBuffer, Integer> byContent = new HashMap<>();

    PairTables(int size) {
        this.size = size;
        int[] any = new int[size];
        int[] different = new int[size];
        Arrays.fill(any, (1 << size) - 1);
        Arrays.setAll(different, digit -> any[digit] ^ (1 << digit));
        add(any);
        add(different);
    }

    /** The number of the relation read from its first cell. Read from the second, it has the next number. */
    int number(Relation relation) {
        return numbers.computeIfAbsent(relation, unused -> {
            int[] forward = new int[size];
            int[] backward = new int[size];
            Arrays.setAll(forward, digit -> relation.partnersOfFirst(digit + 1));
            Arrays.setAll(backward, digit -> relation.partnersOfSecond(digit + 1));
            add(forward);
            return add(backward) - 1;
        });
    }

    /** The number of the relation that holds where both of these do. */
    int both(int one, int other) {
        return intersections.computeIfAbsent(one << 16 | other, unused -> {
            int[] common = new int[size];
            Arrays.setAll(common, digit -> partners.get(one)[digit] & partners.get(other)[digit]);
            Integer known = byContent.get(IntBuffer.wrap(common));
            return known == null ? add(common) : known;
        });
    }

    private int add(int[] table) {
        if (partners.size() == MOST_TABLES) {
            throw new SearchLimitException("the clues relate cells in too many different ways for the solver to hold");
        }
        byContent.putIfAbsent(IntBuffer.wrap(table), partners.size());
        partners.add(table);
        return partners.size() - 1;
    }

    /** Whether each relation asks at most that its cells be equal, or that they differ. */
    boolean ignoreDigits() {
        return partners.stream()
                .allMatch(table -> IntStream.range(0, size)
                        .allMatch(digit -> table[digit]
                                == (((table[0] & 1) << digit) | (table[0] > 1 ? partners.get(DIFFERENT)[digit] : 0))));
    }

    int count() {
        return partners.size();
    }

    /** For each digit of one cell, those that the other may hold. */
    int[] partners(int number) {
        return partners.get(number);
    }
}
