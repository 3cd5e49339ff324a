package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A move where nothing is forced, made as a good player would: in the tightest hexagon, with the number that suits it. */
public final class Choice {
    /** A hexagon with this many empty neighbours needs a number with many partners; one with fewer can take an awkward one. */
    private static final int BUSY = 3;

    private static final int FEWEST_IN_A_CROWD = 3;

    public final int cell;

    private final HexNotes notes;
    private final HexNetwork network;
    private final int neighbours;

    Choice(HexNotes notes) {
        this.notes = notes;
        network = notes.network();
        cell = Arrays.stream(notes.emptyCells())
                .boxed()
                .min(Comparator.<Integer>comparingInt(notes.domains()::count)
                        .thenComparingInt(each -> -notes.emptyNeighbours(each).length))
                .orElseThrow();
        neighbours = notes.emptyNeighbours(cell).length;
    }

    /** Its candidates, the most promising first. */
    public List<Integer> numbers() {
        return Arrays.stream(notes.domains().values(cell))
                .boxed()
                .sorted(Comparator.comparingInt(value -> neighbours >= BUSY ? -partners(value) : partners(value)))
                .map(network::number)
                .toList();
    }

    /**
     * Places the first of the safe numbers.
     *
     * @param safe those with which the board has been seen to be finished
     * @param unsafe those with which it has been shown that it cannot be
     */
    public Step make(List<Integer> safe, List<Integer> unsafe) {
        int number = safe.getFirst();
        int value = network.valueOf(number);
        int count = notes.domains().count(cell);
        String name = HexWords.hexagon(cell);
        String verdict;
        if (safe.size() > 1) {
            verdict = "The choice is free: the board can be finished with " + number + " there, and also with "
                    + safe.get(1) + ".";
        } else {
            verdict = unsafe.size() == count - 1
                    ? "Only trying them shows it, but " + number + " is the one with which the board can be finished."
                    : "This is a choice, and a safe one: the board can be finished with " + number + " there.";
        }
        String explanation = "%s is the tightest hexagon: %s fit it, and it is connected to %s. %s%s %s"
                .formatted(
                        name,
                        HexWords.counted(count, "number"),
                        neighbours == 0 ? "no empty hexagon" : HexWords.counted(neighbours, "empty hexagon"),
                        merit(value, unsafe),
                        crowd(value),
                        verdict);
        notes.place(cell, value);
        return new Step(
                Technique.TRIAL,
                explanation,
                Cell.listOf(cell),
                List.of(notes.entry(cell, value)),
                List.of(),
                Grounds.NONE);
    }

    private String merit(int value, List<Integer> unsafe) {
        int number = network.number(value);
        String has = number + " may be connected to " + (partners(value) == 0 ? "none" : partners(value))
                + " of the numbers left";
        List<Integer> better = numbers().stream()
                .filter(other -> neighbours >= BUSY
                        ? partners(network.valueOf(other)) > partners(value)
                        : partners(network.valueOf(other)) < partners(value))
                .toList();
        if (neighbours == 0 && (!better.isEmpty() || partners(value) > 0)) {
            return "Nothing still to be placed can clash with " + number + " there.";
        }
        if (!unsafe.containsAll(better)) {
            return has + ".";
        }
        String among = better.isEmpty() ? "that fits" : "that leads to no dead end";
        return has
                + (neighbours >= BUSY
                        ? ", as many as any " + among + ", which suits a busy hexagon."
                        : ", as few as any " + among + ", so a quiet hexagon is the place for it.");
    }

    /** A word on the digit that most numbers left share, if this one has it. */
    private String crowd(int value) {
        IntUnaryOperator sharing =
                digit -> notes.domains().countAmong(notes.domains().unplaced(), network.family(digit));
        int most = IntStream.range(0, HexNetwork.DIGITS).map(sharing).max().orElseThrow();
        return IntStream.range(0, HexNetwork.DIGITS)
                .filter(digit -> most >= FEWEST_IN_A_CROWD
                        && sharing.applyAsInt(digit) == most
                        && Bits.has(network.family(digit), value))
                .mapToObj(digit -> " It also places one of the " + most + " numbers with " + HexWords.digit(digit)
                        + ", the most crowded digit.")
                .findFirst()
                .orElse("");
    }

    private int partners(int value) {
        return notes.domains().countAmong(notes.domains().unplaced(), network.partners(value));
    }
}
