package dev.ninesix.lesson.explain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.SequenceClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand;
import java.util.List;
import java.util.Optional;

/** A clue in which the digit of one cell says which cells of a line make a total. With that digit known, it is a cage. */
record CountedSums(List<Demand.Guarded> sums, int size) {
    static Optional<CountedSums> of(StepTerms terms, Clue clue) {
        List<Demand.Guarded> sums = terms.notes.topology.network.all(Demand.Guarded.class).stream()
                .filter(each -> clue instanceof SequenceClue && each.origin().equals(clue.origin))
                .toList();
        return Optional.of(new CountedSums(sums, terms.notes.topology.size)).filter(unused -> !sums.isEmpty());
    }

    int cell() {
        return sums.getFirst().guard().cell().index();
    }

    /** Those that suit the total. */
    int digits() {
        return sums.stream().mapToInt(each -> Digits.mask(each.guard().value())).sum();
    }

    Optional<SetClue> with(int bit) {
        return sums.stream()
                .filter(each -> Digits.mask(each.guard().value()) == bit)
                .map(each -> SetClue.adding(each.sum(), size))
                .findFirst();
    }
}
