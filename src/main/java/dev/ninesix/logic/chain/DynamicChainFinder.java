package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A candidate goes when the singles that follow from it end in a contradiction. Here a move may rest on several earlier
 * ones. Only the moves that the contradiction needs are kept, and the candidate with the fewest is taken.
 */
public final class DynamicChainFinder extends Finder {
    /** A longer line is no longer something that a person checks. */
    private static final int MOST_MOVES = 16;

    private final Supposition supposition;

    public DynamicChainFinder(Notes notes, List<Clue> clues) {
        super(notes, Trigger.ANY_CHANGE, everywhere(1), 0);
        supposition = new Supposition(notes, clues);
    }

    @Override
    public @Nullable Reason examine(int item) {
        List<Inference> best = List.of();
        for (int cell = 0; cell < notes.marks.length; cell++) {
            for (int digit : Digits.list(notes.marks[cell])) {
                int most = best.isEmpty() ? MOST_MOVES : best.size() - 1;
                List<Inference> line = notes.wouldRecord(cell, Digits.mask(digit))
                        ? refute(cell, Digits.mask(digit), most)
                        : List.of();
                best = !line.isEmpty() && line.size() <= most ? line : best;
            }
        }
        if (best.isEmpty()) {
            return null;
        }
        Inference.Holds start = (Inference.Holds) best.getFirst();
        notes.strike(start.cells()[0], start.bit());
        Technique technique = Technique.DYNAMIC_FORCING_CHAIN;
        return new Reason.Chain(
                technique, technique.rating() + ForcingChainFinder.ratingFor(2 * best.size()), List.of(best), null);
    }

    /** All that is forced is placed in one wave, so the first contradiction is one of the nearest. Empty for none. */
    private List<Inference> refute(int cell, int bit, int mostWaves) {
        supposition.start(Inference.Holds.of(cell, bit));
        Set<Strike> made = new HashSet<>(List.of(new Strike(cell, bit)));
        int[] changed = supposition.changed();
        for (int wave = 0; wave < mostWaves && changed.length > 0; wave++) {
            Inference unmet = supposition.narrowClues(changed);
            CellSet barred = CellSet.of(supposition.changed()).without(CellSet.of(changed));
            List<Inference.Holds> forced = supposition.forced(1);
            Optional<List<Inference>> shortest = Stream.concat(Stream.ofNullable(unmet), forced.stream())
                    .filter(Inference::isContradiction)
                    .map(supposition::leadingTo)
                    .min(Comparator.comparingInt(List::size));
            if (shortest.isPresent()) {
                return shortest.get();
            }
            for (Inference.Holds holds : forced) {
                // One that an earlier move of this wave has ruled out shows as a contradiction in the next.
                if ((supposition.removed(holds.cells()[0]) & holds.bit()) == 0
                        && made.add(new Strike(holds.cells()[0], holds.bit()))) {
                    supposition.make(holds);
                }
            }
            changed = barred.or(CellSet.of(supposition.changed())).toArray();
        }
        return List.of();
    }
}
