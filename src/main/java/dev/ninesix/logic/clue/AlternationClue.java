package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line whose pair rule only ever joins a digit of one side to one of the other, so that it takes the sides in turn. */
public final class AlternationClue extends Clue {
    /** The side with the lowest digit, and the other. */
    public final int low;

    public final int high;

    /** The cells that are on the same side as the first. */
    private final CellSet withFirst;

    private AlternationClue(List<Link> links, CellSet withFirst, CellSet others, int low, int high) {
        super(withFirst.or(others).toArray(), links.getFirst().origin());

        this.withFirst = withFirst;
        this.low = low;
        this.high = high;
    }

    /** One for each constraint of two or more such links. */
    static List<AlternationClue> of(Topology topology) {
        Map<Relation, Integer> lowSides = new HashMap<>();
        List<AlternationClue> lines = new ArrayList<>();
        List<Link> links = topology.network.links();
        for (int start = 0, end = 0; start < links.size(); start = end) {
            Link first = links.get(start);
            while (end < links.size()
                    && links.get(end).origin().equals(first.origin())
                    && links.get(end).relation().equals(first.relation())) {
                end++;
            }
            int low = end - start < 2 || first.implied()
                    ? 0
                    : lowSides.computeIfAbsent(first.relation(), unseen -> lowSide(first, topology.allDigits));
            AlternationClue line = low == 0 ? null : along(links.subList(start, end), low, across(first, low));
            if (line != null) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** 0 unless the digits that have a partner fall into two sides in just one way. */
    private static int lowSide(Link link, int allDigits) {
        int partnered = across(link, allDigits);
        int side = Integer.lowestOneBit(partnered);
        for (int before = 0; before != side; side |= across(link, across(link, side))) {
            before = side;
        }
        int other = across(link, side);
        return (side & other) == 0 && (side | other) == partnered ? side : 0;
    }

    private static int across(Link link, int digits) {
        return link.partners(link.first(), digits) | link.partners(link.second(), digits);
    }

    /** Null unless each link starts on a cell of those before it, and no loop among them is odd. */
    private static @Nullable AlternationClue along(List<Link> links, int low, int high) {
        CellSet withFirst = CellSet.of(links.getFirst().first());
        CellSet others = new CellSet();
        for (Link link : links) {
            if (!withFirst.contains(link.first()) && !others.contains(link.first())) {
                return null;
            }
            (withFirst.contains(link.first()) ? others : withFirst).add(link.second());
        }
        return withFirst.intersects(others) ? null : new AlternationClue(links, withFirst, others, low, high);
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        boolean firstLow = true;
        boolean firstHigh = true;
        for (int i = 0; i < cells.length; i++) {
            firstLow &= (options[i] & (withFirst.contains(cells[i]) ? low : high)) != 0;
            firstHigh &= (options[i] & (withFirst.contains(cells[i]) ? high : low)) != 0;
        }
        for (int i = 0; i < cells.length; i++) {
            boolean alike = withFirst.contains(cells[i]);
            options[i] &= ((alike ? firstLow : firstHigh) ? low : 0) | ((alike ? firstHigh : firstLow) ? high : 0);
        }
        budget.charge(cells.length / 8);
    }

    @Override
    public Technique supportTechnique() {
        return Technique.ALTERNATION;
    }
}
