package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Phrases;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Words a chain as a supposition that refutes itself, a sentence for each hop. */
final class ChainWording {
    private final Words words;

    ChainWording(Words words) {
        this.words = words;
    }

    Telling tell(Reason.Loop chain, Deduction step) {
        Reason.Node start = chain.start();
        StringBuilder text =
                new StringBuilder("Suppose " + words.cell(start.cell()) + " is " + allOf(start.bit()) + ".");
        IntStream.Builder cells = IntStream.builder().add(start.cell());
        Reason.Node last = start;
        for (Reason.Hop hop : chain.hops()) {
            text.append(" Then ").append(hop(last, hop)).append('.');
            if (hop.off() != null) {
                cells.add(hop.off().cell());
            }
            last = hop.on();
            cells.add(last.cell());
        }
        text.append(" But ").append(clash(last, start, chain.closedBy())).append(", so ");
        text.append(words.cell(start.cell()))
                .append(" cannot be ")
                .append(allOf(start.bit()))
                .append('.');
        int[] others = Arrays.stream(step.struckCells())
                .filter(cell -> cell != start.cell())
                .toArray();
        if (others.length > 0) {
            text.append(" The same chain rules it out of ")
                    .append(Phrases.and(words.cells(others)))
                    .append('.');
        }
        return Telling.of(text.toString(), cells.build().toArray());
    }

    private String hop(Reason.Node from, Reason.Hop hop) {
        Reason.Node off = hop.off();
        Clue clue = hop.clue();
        Unit house = hop.house();
        String cell = words.cell(hop.on().cell());
        String digit = allOf(hop.on().bit());
        if (off == null) {
            return words.name(Objects.requireNonNull(clue)) + " leaves " + cell + " only " + digit;
        }
        String ruledOut = clue != null
                ? words.name(clue) + " keeps " + allOf(off.bit()) + " out of " + words.cell(off.cell())
                : words.cell(off.cell()) + " is not " + allOf(off.bit())
                        + words.sightlines.howSeen(from.cell(), off.cell());
        return house == null
                ? ruledOut + ", so it is " + digit
                : ruledOut + ", so the " + digit + " of " + words.house(house) + " is in " + cell;
    }

    private String clash(Reason.Node last, Reason.Node start, @Nullable Clue clue) {
        if (clue != null) {
            return words.name(clue) + " does not allow that with " + allOf(start.bit()) + " in "
                    + words.cell(start.cell());
        }
        return last.cell() == start.cell()
                ? "a cell holds only one digit"
                : words.cell(last.cell()) + " sees " + words.cell(start.cell())
                        + words.sightlines.howSeen(last.cell(), start.cell());
    }
}
