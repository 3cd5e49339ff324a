package dev.ninesix.logic.hex;

import dev.ninesix.model.Entry;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.List;

/** The pieces of an explanation. */
final class HexWords {
    /** A reader gives up on a longer list, and the step has every item as data. */
    static final int LONGEST_LIST = 12;

    private HexWords() {}

    static String hexagon(int cell) {
        return "H" + (cell + 1);
    }

    static String hexagons(int[] cells, String conjunction) {
        return list(Arrays.stream(cells).mapToObj(HexWords::hexagon).toList(), conjunction);
    }

    static String numbers(HexNetwork network, int[] values, String conjunction) {
        return list(
                Arrays.stream(values)
                        .mapToObj(value -> String.valueOf(network.number(value)))
                        .toList(),
                conjunction);
    }

    /** Such as "a 1" or "an 8". */
    static String digit(int digit) {
        return (digit == 8 ? "an " : "a ") + digit;
    }

    static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Such as "H1, H2 and H3". */
    private static String list(List<String> items, String conjunction) {
        if (items.size() > LONGEST_LIST) {
            int shown = LONGEST_LIST / 2;
            return String.join(", ", items.subList(0, shown)) + " " + conjunction + " " + (items.size() - shown)
                    + " others";
        }
        return items.size() == 1
                ? items.getFirst()
                : String.join(", ", items.subList(0, items.size() - 1)) + " " + conjunction + " " + items.getLast();
    }

    /** The hexagons that lose candidates, each once. */
    static int[] cellsOf(List<Entry> entries) {
        return entries.stream()
                .mapToInt(entry -> entry.cell().index())
                .distinct()
                .sorted()
                .toArray();
    }
}
