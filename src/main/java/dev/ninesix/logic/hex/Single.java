package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A placement that the notes force.
 *
 * @param hidden whether the number has one place left, rather than the hexagon one number
 */
record Single(int cell, int value, boolean hidden) {

    static @Nullable Single find(HexNotes notes) {
        HexDomains domains = notes.domains();
        int[] empty = notes.emptyCells();
        for (int cell : empty) {
            if (domains.count(cell) == 1) {
                return new Single(cell, domains.select(cell, 0), false);
            }
        }
        for (int word = 0; word < notes.network().words(); word++) {
            long once = 0;
            long twice = 0;
            for (int cell : empty) {
                twice |= once & domains.word(cell, word);
                once |= domains.word(cell, word);
            }
            if (once != twice) {
                int value = word * 64 + Long.numberOfTrailingZeros(once & ~twice);
                return new Single(notes.places(value)[0], value, true);
            }
        }
        return null;
    }

    /** Tells the proof which missing candidates this rests on. */
    void require(HexProof proof) {
        if (hidden) {
            proof.lacksEverywhere(value);
        } else {
            proof.lacks(cell, other -> other != value);
        }
    }

    boolean excludes(Single other, HexNetwork network) {
        return cell == other.cell
                || value == other.value
                || (network.connected(cell, other.cell) && !Bits.has(network.partners(value), other.value));
    }

    Step apply(HexNotes notes, HexProof proof) {
        BitSet cells = new BitSet();
        cells.set(cell);
        String explanation;
        if (notes.emptyCount() == 1) {
            explanation = notes.network().number(value) + " is the last number of the pool, so it goes in "
                    + HexWords.hexagon(cell) + ".";
        } else {
            explanation = hidden ? whyOnlyPlace(notes, cells) : whyOnlyNumber(notes, cells);
        }
        require(proof);
        int[] named =
                IntStream.concat(IntStream.of(cell), cells.stream()).distinct().toArray();
        Step step = proof.step(technique(), explanation, named, List.of(notes.entry(cell, value)), List.of());
        notes.place(cell, value);
        return step;
    }

    Technique technique() {
        return hidden ? Technique.HIDDEN_SINGLE : Technique.NAKED_SINGLE;
    }

    private String whyOnlyNumber(HexNotes notes, BitSet cited) {
        HexNetwork network = notes.network();
        List<String> reasons = new ArrayList<>();
        int[] others =
                Arrays.stream(notes.unplaced()).filter(other -> other != value).toArray();
        for (int neighbour : network.neighbours(cell)) {
            int[] barred = Arrays.stream(others)
                    .filter(other -> bars(notes, neighbour, other))
                    .toArray();
            if (barred.length > 0) {
                cited.set(neighbour);
                reasons.add(clash(network, barred, notes.valueAt(neighbour)) + " in " + HexWords.hexagon(neighbour));
                others = Arrays.stream(others)
                        .filter(other -> !bars(notes, neighbour, other))
                        .toArray();
            }
        }
        if (others.length > 0) {
            reasons.add(HexWords.numbers(network, others, "and") + (others.length == 1 ? " has" : " have")
                    + " been ruled out");
        }
        return HexWords.hexagon(cell) + " can only take " + network.number(value) + ". Of the other numbers left, "
                + String.join("; ", reasons) + ".";
    }

    private String whyOnlyPlace(HexNotes notes, BitSet cited) {
        HexNetwork network = notes.network();
        List<String> reasons = new ArrayList<>();
        int[] others =
                Arrays.stream(notes.emptyCells()).filter(other -> other != cell).toArray();
        int[] ruledOut = Arrays.stream(others)
                .filter(other ->
                        Arrays.stream(network.neighbours(other)).noneMatch(neighbour -> bars(notes, neighbour, value)))
                .toArray();
        int[] blockers = Arrays.stream(others)
                .flatMap(other -> Arrays.stream(network.neighbours(other))
                        .filter(neighbour -> bars(notes, neighbour, value))
                        .limit(1))
                .distinct()
                .toArray();
        if (ruledOut.length > 0) {
            reasons.add("it has been ruled out of " + HexWords.hexagons(ruledOut, "and"));
        }
        if (blockers.length > 0) {
            Arrays.stream(blockers).forEach(cited::set);
            int[] held = Arrays.stream(blockers).map(notes::valueAt).sorted().toArray();
            reasons.add("every other empty hexagon is connected to " + HexWords.numbers(network, held, "or")
                    + ", with which it clashes");
        }
        return network.number(value) + " fits only in " + HexWords.hexagon(cell) + ": " + String.join(", and ", reasons)
                + ".";
    }

    private static boolean bars(HexNotes notes, int neighbour, int value) {
        return !notes.isEmpty(neighbour) && !Bits.has(notes.network().partners(value), notes.valueAt(neighbour));
    }

    /** Such as "12 and 31 share a digit with, and 20 differs by 1 from, the 19". */
    private static String clash(HexNetwork network, int[] values, int held) {
        int number = network.number(held);
        IntPredicate shares = value -> (HexBoard.digitsOf(network.number(value)) & HexBoard.digitsOf(number)) != 0;
        int[] sharing = Arrays.stream(values).filter(shares).toArray();
        int[] consecutive = Arrays.stream(values).filter(shares.negate()).toArray();
        List<String> parts = new ArrayList<>();
        if (sharing.length > 0) {
            parts.add(HexWords.numbers(network, sharing, "and") + (sharing.length == 1 ? " shares" : " share")
                    + " a digit with");
        }
        if (consecutive.length > 0) {
            parts.add(HexWords.numbers(network, consecutive, "and") + (consecutive.length == 1 ? " differs" : " differ")
                    + " by 1 from");
        }
        return String.join(", and ", parts) + (parts.size() > 1 ? "," : "") + " the " + number;
    }
}
