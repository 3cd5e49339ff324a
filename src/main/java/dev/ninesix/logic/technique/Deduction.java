package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step as data: why it holds and what it does. */
public record Deduction(
        Reason reason, List<Strike> strikes, @Nullable Entry placement) {
    /** What it must show to be impossible: for a placement, every other digit of the cell. */
    public List<Strike> ruledOut(int allDigits) {
        return placement == null
                ? strikes
                : List.of(new Strike(placement.cell().index(), allDigits & ~Digits.mask(placement.value())));
    }

    public int[] struckCells() {
        return strikes.stream().mapToInt(Strike::cell).toArray();
    }

    public int struckDigits() {
        return strikes.stream().mapToInt(Strike::digits).reduce(0, (a, b) -> a | b);
    }

    public List<Entry> eliminations() {
        List<Entry> entries = new ArrayList<>();
        for (Strike strike : strikes) {
            for (int rest = strike.digits(); rest != 0; rest &= rest - 1) {
                entries.add(new Entry(new Cell(strike.cell()), Digits.lowest(rest)));
            }
        }
        return entries;
    }

    /** Does again, to notes that lead to the same solution, whatever of it is still to do. */
    public void applyTo(Notes notes) {
        for (Strike strike : strikes) {
            notes.strike(strike.cell(), strike.digits());
        }
        if (placement != null && notes.placed[placement.cell().index()] == 0) {
            notes.place(placement.cell().index(), Digits.mask(placement.value()));
        }
    }

    /** This step with further strikes, of other candidates. */
    public Deduction with(List<Strike> more) {
        Map<Integer, Integer> digits = new TreeMap<>();
        Stream.concat(strikes.stream(), more.stream())
                .forEach(strike -> digits.merge(strike.cell(), strike.digits(), Integer::sum));
        List<Strike> all = new ArrayList<>();
        digits.forEach((cell, lost) -> all.add(new Strike(cell, lost)));
        return new Deduction(reason, all, placement);
    }

    /** About half of its strikes, which are of several candidates. They place nothing. */
    public Deduction firstHalf() {
        if (strikes.size() > 1) {
            return new Deduction(reason, strikes.subList(0, strikes.size() / 2), null);
        }
        Strike only = strikes.getFirst();
        List<Integer> digits = Digits.list(only.digits());
        return new Deduction(
                reason,
                List.of(new Strike(only.cell(), only.digits() & Digits.all(digits.get(digits.size() / 2 - 1)))),
                null);
    }

    /** What is still to do after a part of it. */
    public Deduction after(Deduction part) {
        List<Strike> rest = new ArrayList<>();
        for (Strike strike : strikes) {
            int done = part.strikes.stream()
                    .filter(each -> each.cell() == strike.cell())
                    .mapToInt(Strike::digits)
                    .sum();
            if (done != strike.digits()) {
                rest.add(new Strike(strike.cell(), strike.digits() & ~done));
            }
        }
        return new Deduction(reason, rest, placement);
    }
}
