package dev.ninesix.logic.clue;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Relation;
import dev.ninesix.network.Sight;
import java.util.stream.IntStream;

/** A pair rule on two cells. When they also see each other, equal digits support nothing: 5 and 5 do not make an X. */
public final class PairClue extends Clue {
    private final Relation relation;
    private final boolean differ;

    PairClue(Link link, Sight sight) {
        super(new int[] {link.first(), link.second()}, link.origin());
        relation = link.relation();
        differ = sight.joins(link.first(), link.second());
    }

    /** Whether the two cells hold the same digit, as on a palindrome, so that what one sees the other cannot hold. */
    public boolean makesTwins() {
        return relation.partnersOfFirst(1) == Digits.mask(1);
    }

    public boolean isEquality() {
        return relation.isEquality();
    }

    @Override
    public boolean keepsApart(int first, int second, int digits) {
        return IntStream.rangeClosed(1, Digits.highest(digits))
                .anyMatch(digit -> (relation.partnersOfFirst(digit) & Digits.mask(digit) & digits) != 0);
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        relation.narrow(options, differ ? -1 : 0);
    }

    @Override
    public int required(int[] options, Budget budget) {
        int required = options[0] | options[1];
        for (int rest = options[0]; rest != 0 && required != 0; rest &= rest - 1) {
            int partners = partners(rest & -rest) & options[1];
            if (partners != 0) {
                required &= (rest & -rest) | (Digits.isSingle(partners) ? partners : 0);
            }
        }
        return required;
    }

    @Override
    public Technique supportTechnique() {
        return Technique.PAIR_SUPPORT;
    }

    private int partners(int bit) {
        return relation.partnersOfFirst(Digits.lowest(bit)) & (differ ? ~bit : -1);
    }
}
