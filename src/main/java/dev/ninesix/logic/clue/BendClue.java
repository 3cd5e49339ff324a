package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A cell with links to two cells that see each other, so that it needs two different partners. */
public final class BendClue extends Clue {
    /** More than a grid with a mark on every edge has. */
    private static final int MOST_BENDS = 1000;

    private final Demand.Link before;
    private final Demand.Link after;

    private BendClue(Demand.Link before, int middle, Demand.Link after) {
        super(new int[] {before.otherEnd(middle), middle, after.otherEnd(middle)}, before.origin());
        this.before = before;
        this.after = after;
    }

    /** Of links that some clue draws, and that follow from no others. */
    static List<BendClue> of(List<Demand.Link> drawn, Topology topology) {
        Map<Integer, List<Demand.Link>> linksAt = new HashMap<>();
        List<BendClue> bends = new ArrayList<>();
        for (Demand.Link after : drawn) {
            for (int middle : after.implied() ? new int[0] : new int[] {after.first(), after.second()}) {
                List<Demand.Link> earlier = linksAt.computeIfAbsent(middle, unseen -> new ArrayList<>());
                for (int i = 0; i < earlier.size() && bends.size() < MOST_BENDS; i++) {
                    BendClue bend = new BendClue(earlier.get(i), middle, after);
                    if (topology.drawnSight().joins(bend.cells[0], bend.cells[2])
                            && bend.mayShareAPartner(topology.size)) {
                        bends.add(bend);
                    }
                }
                earlier.add(after);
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
            int left = options[0] & before.partners(cells[1], rest & -rest);
            int right = options[2] & after.partners(cells[1], rest & -rest);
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

    /** The digits of the options that may stand on either side of this one in the middle. */
    public int partners(int bit, int[] options) {
        return (options[0] & before.partners(cells[1], bit)) | (options[2] & after.partners(cells[1], bit));
    }

    @Override
    public List<Origin> origins() {
        return Stream.of(before.origin(), after.origin()).distinct().toList();
    }

    @Override
    public boolean keepsApart(int first, int second, int digits) {
        return first == 0 && second == 2;
    }

    @Override
    public Technique supportTechnique() {
        return Technique.TWO_PARTNERS;
    }

    /** On a thermometer one neighbour is higher and the other lower, so they differ anyway. */
    private boolean mayShareAPartner(int size) {
        return IntStream.range(0, size)
                .anyMatch(digit -> (before.partners(cells[1], 1 << digit) & after.partners(cells[1], 1 << digit)) != 0);
    }
}
