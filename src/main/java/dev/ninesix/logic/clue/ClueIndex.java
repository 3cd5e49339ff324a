package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.network.Demand;
import dev.ninesix.network.EnclosureFilter;
import dev.ninesix.network.Matching;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clues of one network. Those that no easy technique reads are built when a higher tier first asks. */
public final class ClueIndex {
    public final List<SetClue> sets = new ArrayList<>();

    /** Those on several cells whose digits may repeat: sums and sequences. */
    public final List<Clue> lines = new ArrayList<>();

    /** The sets, and the sequences that name digits which they must hold. */
    public final List<Clue> holders = new ArrayList<>();

    public final List<EnclosureClue> enclosures = new ArrayList<>();

    private final Topology topology;
    private final Matching matching;
    private final SumSupport left;
    private final SumSupport right;
    private final BitSet constraintsWithSets = new BitSet();
    private @Nullable List<PairClue> pairs;
    private @Nullable TableIndex tables;
    private @Nullable List<CoupleClue> couples;
    private @Nullable List<RemainderFinder.Remainder> remainders;

    public ClueIndex(Topology topology) {
        this.topology = topology;
        matching = new Matching(topology.size);
        int longest = topology.network.all(Demand.Linear.class).isEmpty() ? topology.size : topology.cellCount;
        left = new SumSupport(topology, longest);
        right = new SumSupport(topology, longest);
        topology.network.forEach(this::add);
        for (Unit unit : topology.extraUnits) {
            if (unit.cells.length != topology.size
                    && unit.origin instanceof Origin.Listed listed
                    && !constraintsWithSets.get(listed.index())) {
                sets.add(new SetClue(unit.cells, new int[] {topology.allDigits}, false, unit.origin, matching));
            }
        }
        holders.addAll(0, sets);
    }

    private void add(Demand demand) {
        switch (demand) {
            case Demand.DigitSets group -> {
                sets.add(new SetClue(group.cells(), group.sets(), group.total() == 0, group.origin(), matching));
                constraintsWithSets.set(((Origin.Listed) group.origin()).index());
            }
            case Demand.Linear sum -> lines.add(new SumClue(sum, left, right));
            case Demand.Sequence line
            when line.filter() instanceof EnclosureFilter filter -> enclosures.add(new EnclosureClue(line, filter));
            case Demand.Sequence sequence -> {
                SequenceClue clue = new SequenceClue(sequence, topology.size);
                lines.add(clue);
                if (clue.cells.length < topology.size && clue.alwaysHeld() != 0) {
                    holders.add(clue);
                }
            }

            // Techniques read these from the topology.
            case Demand.Guarded unused -> {}
            case Demand.Spelled unused -> {}
            case Demand.Restriction unused -> {}
            case Demand.Group unused -> {}
            case Demand.Link unused -> {}
        }
    }

    /** The links that say more than that two cells differ, and that follow from no others. */
    public List<PairClue> pairs() {
        if (pairs == null) {
            pairs = new ArrayList<>();
            for (Demand.Link link : topology.network.links()) {
                if (!link.implied() && !link.relation().onlyDiffers()) {
                    pairs.add(new PairClue(link, topology.drawnSight()));
                }
            }
        }
        return pairs;
    }

    public List<AlternationClue> alternations() {
        return AlternationClue.of(topology);
    }

    public List<BendClue> bends() {
        return BendClue.of(drawnLinks(), topology);
    }

    public TableIndex tables() {
        if (tables == null) {
            List<SetClue> bounded =
                    sets.stream().filter(set -> set.runs || set.hasSum()).toList();
            tables = new TableIndex(topology, join(bounded, lines, enclosures), drawnLinks());
        }
        return tables;
    }

    public List<CoupleClue> couples() {
        couples = couples == null ? CoupleClue.of(tables().all(), topology) : couples;
        return couples;
    }

    /** Those of clues with cells of their own, and not of a rule on the whole grid. */
    private List<Demand.Link> drawnLinks() {
        return topology.network.links().stream()
                .filter(link ->
                        link.origin().listed().isDrawn() && !link.relation().onlyDiffers())
                .toList();
    }

    public List<ExchangeClue> exchanges() {
        return ExchangeClue.of(topology);
    }

    public List<RemainderFinder.Remainder> remainders() {
        if (remainders == null) {
            remainders = RemainderFinder.of(topology, sum -> new SumClue(sum, left, right));
        }
        return remainders;
    }

    public @SafeVarargs static List<Clue> join(List<? extends Clue>... lists) {
        return Stream.of(lists).<Clue>flatMap(List::stream).toList();
    }
}
