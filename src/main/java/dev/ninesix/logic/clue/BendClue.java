package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Sight;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand.Link;
import java.util.ArrayList;
import java.util.List;

/** Three cells in a row on an alternating line whose ends see each other, so that the middle needs two partners. */
public final class BendClue extends Clue {
    private final Link before;
    private final Link after;

    private BendClue(Link before, Link after) {
        super(new int[] {before.first(), before.second(), after.second()}, before.origin());
        this.before = before;
        this.after = after;
    }

    static List<BendClue> of(List<AlternationClue> lines, Sight sight) {
        List<BendClue> bends = new ArrayList<>();
        for (AlternationClue line : lines) {
            for (int i = 1; i < line.links.size(); i++) {
                Link before = line.links.get(i - 1);
                Link after = line.links.get(i);
                if (before.second() == after.first() && sight.joins(before.first(), after.second())) {
                    bends.add(new BendClue(before, after));
                }
            }
        }
        return bends;
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        int first = 0;
        int middle = 0;
        int last = 0;
        for (int rest = options[1]; rest != 0; rest &= rest - 1) {
            int left = options[0] & before.relation().partnersOfSecond(Digits.lowest(rest));
            int right = options[2] & after.relation().partnersOfFirst(Digits.lowest(rest));
            if (left != 0 && right != 0 && !Digits.isSingle(left | right)) {
                middle |= rest & -rest;
                first |= Digits.isSingle(right) ? left & ~right : left;
                last |= Digits.isSingle(left) ? right & ~left : right;
            }
        }
        options[0] = first;
        options[1] = middle;
        options[2] = last;
    }

    /** The digits that may stand beside this one. */
    public int partners(int digit) {
        return after.relation().partnersOfFirst(digit);
    }

    @Override
    public boolean keepsApart(int first, int second, int digits) {
        return first == 0 && second == 2;
    }

    @Override
    public Technique supportTechnique() {
        return Technique.TWO_PARTNERS;
    }
}
