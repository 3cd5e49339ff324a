package dev.ninesix.logic.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A candidate goes when a short run of forced placements leads from it to a hexagon or a number with nothing left. */
record DeadEnd(int cell, int value) implements Argument {
    private static final int LONGEST_RUN = 8;

    @Override
    public @Nullable Finding apply(HexNotes notes, Budget budget) {
        if (!notes.isEmpty(cell) || !notes.domains().has(cell, value)) {
            return null;
        }
        long mark = notes.mark();
        List<Single> run = new ArrayList<>();
        Single ending = null;
        for (Single next = new Single(cell, value, false); next != null && run.size() <= LONGEST_RUN; ) {
            budget.charge(2 + notes.network().size() / 8);
            run.add(next);
            notes.place(next.cell(), next.value());
            ending = contradiction(notes);
            next = ending == null ? Single.find(notes) : null;
        }
        notes.undo(mark);
        if (ending == null) {
            return null;
        }
        notes.domains().remove(cell, value);
        Single last = ending;
        List<Entry> struck = List.of(notes.entry(cell, value));
        return new Finding(Technique.CLUE_CHAIN, struck, proof -> {
            run.subList(1, run.size()).forEach(single -> single.require(proof));
            last.require(proof);
            for (int i = 1; i < run.size(); i++) {
                link(notes, run.subList(0, i), run.get(i), proof);
            }
            return proof.step(
                    Technique.CLUE_CHAIN,
                    explain(notes, run, last),
                    run.stream().mapToInt(Single::cell).toArray(),
                    List.of(),
                    struck);
        });
    }

    /** Arrows from each earlier placement to a rival of this one that it rules out, and from there on to this one. */
    private static void link(HexNotes notes, List<Single> earlier, Single single, HexProof proof) {
        List<Single> rivals = single.hidden()
                ? Arrays.stream(notes.places(single.value()))
                        .mapToObj(place -> new Single(place, single.value(), true))
                        .toList()
                : Arrays.stream(notes.domains().values(single.cell()))
                        .mapToObj(other -> new Single(single.cell(), other, false))
                        .toList();
        for (Single rival : rivals) {
            earlier.stream()
                    .filter(cause -> !rival.equals(single) && cause.excludes(rival, notes.network()))
                    .findFirst()
                    .ifPresent(cause -> {
                        proof.link(
                                notes.entry(cause.cell(), cause.value()),
                                notes.entry(rival.cell(), rival.value()),
                                false);
                        proof.link(
                                notes.entry(rival.cell(), rival.value()),
                                notes.entry(single.cell(), single.value()),
                                true);
                    });
        }
    }

    /** Each hexagon comes with its candidates, and each number with its places, as they are before the run. */
    private String explain(HexNotes notes, List<Single> run, Single ending) {
        HexNetwork network = notes.network();
        Function<Single, String> subject = single -> single.hidden()
                ? network.number(single.value()) + " (in " + HexWords.hexagons(notes.places(single.value()), "or") + ")"
                : HexWords.hexagon(single.cell()) + " ("
                        + HexWords.numbers(network, notes.domains().values(single.cell()), "or") + ")";
        List<String> consequences = new ArrayList<>();
        for (Single single : run.subList(1, run.size())) {
            consequences.add(subject.apply(single)
                    + (single.hidden()
                            ? " would fit only in " + HexWords.hexagon(single.cell())
                            : " could only take " + network.number(single.value())));
        }
        consequences.add(subject.apply(ending) + " would have no " + (ending.hidden() ? "place" : "number") + " left");
        String name = HexWords.hexagon(cell);
        int number = network.number(value);
        return "If " + name + " held " + number + ", " + String.join(", then ", consequences) + ". So " + name
                + " is not " + number + ".";
    }

    /** A hexagon with no value, or a value with no hexagon, as a single whose other half is -1. */
    private static @Nullable Single contradiction(HexNotes notes) {
        HexDomains domains = notes.domains();
        int[] empty = notes.emptyCells();
        for (int other : empty) {
            if (domains.count(other) == 0) {
                return new Single(other, -1, false);
            }
        }
        for (int word = 0; word < notes.network().words(); word++) {
            long homeless = domains.word(domains.unplaced(), word);
            for (int other : empty) {
                homeless &= ~domains.word(other, word);
            }
            if (homeless != 0) {
                return new Single(-1, word * 64 + Long.numberOfTrailingZeros(homeless), true);
            }
        }
        return null;
    }
}
