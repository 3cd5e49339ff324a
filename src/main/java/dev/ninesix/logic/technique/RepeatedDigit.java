package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.SequenceClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A clue that must hold a digit several times needs as many places for it that do not see each other, as the two 2s of a
 * quadruple lie on a diagonal. A cell in every such choice holds the digit, and one that sees some cell of each does not.
 */
public final class RepeatedDigit extends Finder {
    private static final int MOST_CELLS = 12;

    private final List<Reason.Repeated> repeats;

    public RepeatedDigit(Notes notes, List<Clue> holders) {
        this(repeats(holders), notes);
    }

    private RepeatedDigit(List<Reason.Repeated> repeats, Notes notes) {
        super(
                notes,
                Trigger.ANY_CHANGE,
                repeats.stream().mapToLong(repeat -> repeat.clue().signature).toArray(),
                4);
        this.repeats = repeats;
    }

    /** Each choice of places that these options allow. The array has an entry for each cell of the grid. */
    public static List<int[]> choices(Reason.Repeated repeat, int[] options, Sight sight) {
        int[] places = Arrays.stream(repeat.clue().cells)
                .filter(cell -> (options[cell] & repeat.bit()) != 0)
                .toArray();
        return IntStream.range(0, 1 << places.length)
                .filter(chosen -> Integer.bitCount(chosen) == repeat.times())
                .mapToObj(chosen -> Unit.pick(places, chosen))
                .filter(cells ->
                        Arrays.stream(cells).noneMatch(cell -> sight.from(cell).intersects(CellSet.of(cells))))
                .toList();
    }

    public static void narrow(Reason.Repeated repeat, int[] options, Sight sight) {
        CellSet holding = CellSet.of(repeat.clue().cells);
        CellSet blocked = CellSet.having(options, repeat.bit());
        for (int[] choice : choices(repeat, options, sight)) {
            CellSet seen = new CellSet();
            Arrays.stream(choice).forEach(cell -> seen.addAll(sight.from(cell)));
            holding.retainAll(CellSet.of(choice));
            blocked.retainAll(seen);
        }
        Arrays.stream(holding.toArray()).forEach(cell -> options[cell] &= repeat.bit());
        Arrays.stream(blocked.toArray()).forEach(cell -> options[cell] &= ~repeat.bit());
    }

    @Override
    public @Nullable Reason examine(int item) {
        int[] options = notes.options();
        narrow(repeats.get(item), options, notes.topology.drawnSight());
        for (int cell = 0; cell < options.length; cell++) {
            notes.forbid(cell, ~options[cell]);
        }
        return notes.awaitsReason() ? repeats.get(item) : null;
    }

    private static List<Reason.Repeated> repeats(List<Clue> holders) {
        List<Reason.Repeated> repeats = new ArrayList<>();
        for (Clue clue : holders) {
            if (clue instanceof SequenceClue sequence && clue.cells.length <= MOST_CELLS) {
                for (int digit : Digits.list(sequence.alwaysHeld())) {
                    if (sequence.filter.fewest(digit) > 1) {
                        repeats.add(new Reason.Repeated(
                                Technique.REQUIRED_DIGIT, clue, Digits.mask(digit), sequence.filter.fewest(digit)));
                    }
                }
            }
        }
        return repeats;
    }
}
