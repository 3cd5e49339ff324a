package dev.ninesix.logic;

import dev.ninesix.logic.chain.ChainFinder;
import dev.ninesix.logic.chain.ChainGraph;
import dev.ninesix.logic.chain.DynamicChainFinder;
import dev.ninesix.logic.chain.ForcingChainFinder;
import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.ClueIndex;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.tally.Measure;
import dev.ninesix.logic.tally.Tally;
import dev.ninesix.logic.tally.TallyIndex;
import dev.ninesix.logic.tally.TallyIndex.Scope;
import dev.ninesix.logic.technique.AlmostLockedSets;
import dev.ninesix.logic.technique.BarredDigits;
import dev.ninesix.logic.technique.ClueAtSight;
import dev.ninesix.logic.technique.ClueSupport;
import dev.ninesix.logic.technique.Colouring;
import dev.ninesix.logic.technique.DigitInsideClue;
import dev.ninesix.logic.technique.EmptyRectangle;
import dev.ninesix.logic.technique.EqualCellFinder;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.FinnedFish;
import dev.ninesix.logic.technique.Fish;
import dev.ninesix.logic.technique.HiddenSingle;
import dev.ninesix.logic.technique.HiddenSubset;
import dev.ninesix.logic.technique.LockedCandidates;
import dev.ninesix.logic.technique.NakedSingle;
import dev.ninesix.logic.technique.NakedSubset;
import dev.ninesix.logic.technique.NoRepeat;
import dev.ninesix.logic.technique.PairConflict;
import dev.ninesix.logic.technique.PivotWing;
import dev.ninesix.logic.technique.PlacesConflict;
import dev.ninesix.logic.technique.RepeatedDigit;
import dev.ninesix.logic.technique.RequiredDigit;
import dev.ninesix.logic.technique.RuleOf45;
import dev.ninesix.logic.technique.StarvedCell;
import dev.ninesix.logic.technique.TallyFinder;
import dev.ninesix.logic.technique.TurbotFish;
import dev.ninesix.logic.technique.WWing;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Network;
import dev.ninesix.network.Sight;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The finders of each tier, in two orders that strike the same candidates in the end. Hints and grades start with what is
 * easiest for a person. A sweep, which only asks how far a tier gets, starts with what is cheapest to compute, and skips
 * finders that are special cases of others.
 */
public final class FinderCatalog {
    public final Notes notes;
    private final Topology topology;
    private final ClueIndex clues;
    private final int size;
    private final int lines;
    private final int frameHouses;
    private @Nullable ChainGraph graph;
    private @Nullable TallyIndex tallies;

    public FinderCatalog(Network network) {
        topology = new Topology(network);
        notes = new Notes(topology);
        clues = new ClueIndex(topology);
        size = topology.size;
        lines = topology.frame.lineCount;
        frameHouses = topology.frame.houses.length;
    }

    List<Supplier<Finder>> forSweep(Difficulty tier) {
        return switch (tier) {
            case EASY -> join(atSight(), List.of(() -> new NakedSingle(notes), hiddenSingles(0, topology.drawnHouses)));
            case MEDIUM ->
                List.of(
                        support(() -> ClueIndex.join(clues.pairs(), clues.sets, clues.lines)),
                        support(clues::bends),
                        () -> new RequiredDigit(notes, Technique.REQUIRED_DIGIT, clues.holders),
                        () -> new RepeatedDigit(notes, clues.holders),
                        locked(Technique.COMMON_PEER, topology.drawnSight(), 0, topology.drawnHouses),
                        () -> RuleOf45.leavingOne(notes, clues),
                        support(() -> clues.enclosures));
            case HARD -> hard();
            case EXPERT ->
                join(
                        List.of(
                                fish(Technique.X_WING, 2),
                                fish(Technique.SWORDFISH, 3),
                                () -> new Colouring(notes),
                                () -> new PivotWing(notes, Technique.XYZ_WING),
                                chains(Technique.CLUE_CHAIN),
                                support(clues::couples)),
                        laterPatterns());
            case EXTREME -> List.of();
        };
    }

    List<Supplier<Finder>> forLesson(Difficulty tier) {
        return switch (tier) {
            case EASY -> join(hiddenSingles(), join(atSight(), List.of(() -> new NakedSingle(notes))));
            case MEDIUM ->
                List.of(
                        support(clues::alternations),
                        support(clues::pairs),
                        support(clues::bends),
                        support(() -> ClueIndex.join(clues.sets, clues.lines)),
                        locked(Technique.POINTING, topology.frame.sight, lines, frameHouses),
                        () -> RuleOf45.leavingOne(notes, clues),
                        locked(Technique.CLAIMING, topology.frame.sight, 0, lines),
                        () -> new RequiredDigit(notes, Technique.REQUIRED_DIGIT, clues.holders),
                        () -> new RepeatedDigit(notes, clues.holders),
                        locked(Technique.COMMON_PEER, topology.drawnSight(), 0, topology.drawnHouses),
                        support(() -> clues.enclosures));
            case HARD -> hard();
            case EXPERT -> join(earlyPatterns(), join(laterPatterns(), chains()));
            case EXTREME -> extreme();
        };
    }

    /** Those of a lesson that have anything to look at. */
    public List<Finder> all(Difficulty tier) {
        notes.budget().charge(topology.setUpSteps());
        return forLesson(tier).stream()
                .map(Supplier::get)
                .filter(finder -> !finder.isIdle())
                .toList();
    }

    /** Those of a lesson that only cross candidates out. */
    public List<Finder> strikers(Difficulty tier) {
        return all(tier).stream()
                .filter(finder -> !(finder instanceof HiddenSingle || finder instanceof NakedSingle))
                .toList();
    }

    /** The finders that strike what a clue rules out at sight, and place nothing. */
    public List<Supplier<Finder>> atSight() {
        return List.of(
                () -> new BarredDigits(notes),
                () -> new NoRepeat(notes, Technique.NO_REPEAT, topology.extraUnits),
                () -> new PairConflict(notes),
                () -> new ClueAtSight(notes, ClueIndex.join(clues.sets, clues.lines, clues.enclosures)));
    }

    private List<Supplier<Finder>> hiddenSingles() {
        return List.of(
                () -> new HiddenSingle.LastCell(notes),
                hiddenSingles(lines, frameHouses),
                hiddenSingles(0, lines),
                hiddenSingles(frameHouses, topology.drawnHouses));
    }

    private List<Supplier<Finder>> hard() {
        int houses = topology.houses.length;
        List<PairClue> twins =
                clues.pairs().stream().filter(PairClue::makesTwins).toList();
        return List.of(
                () -> new NoRepeat(notes, Technique.HIDDEN_HOUSE, topology.derivedHouses),
                () -> new HiddenSingle(notes, Technique.HIDDEN_HOUSE, topology.drawnHouses, houses),
                locked(Technique.HIDDEN_HOUSE, topology.fullSight(), 0, topology.derivedHouses.isEmpty() ? 0 : houses),
                () -> new NakedSubset(notes, Technique.NAKED_PAIR, 2),
                support(() -> clues.tables().compound()),
                support(clues::exchanges),
                () -> new HiddenSubset(notes, Technique.HIDDEN_PAIR, 2),
                () -> RuleOf45.leavingSeveral(notes, clues),
                () -> RuleOf45.byDifference(notes, clues),
                tally(Technique.HOUSE_TOTALS, Scope.SUMS_THROUGH_A_HOUSE, unused -> List.of(Measure.SUM)),
                () -> new NakedSubset(notes, Technique.NAKED_TRIPLE, 3),
                () -> new PlacesConflict(notes, !clues.pairs().isEmpty()),
                () -> new DigitInsideClue(notes, ClueIndex.join(twins, clues.sets, clues.lines)),
                () -> new RequiredDigit(
                        notes,
                        Technique.STARVED_CELL,
                        ClueIndex.join(
                                clues.pairs(), clues.lines, clues.tables().compound())),
                () -> new StarvedCell(notes, ClueIndex.join(clues.pairs(), clues.sets, clues.lines)),
                tally(Technique.COUNTING, Scope.ONE_HOUSE, Measure::classes),
                tally(Technique.COUNTING, Scope.TWO_HOUSES, Measure::singles),
                () -> new HiddenSubset(notes, Technique.HIDDEN_TRIPLE, 3),
                () -> new NakedSubset(notes, Technique.NAKED_QUAD, 4),
                () -> new HiddenSubset(notes, Technique.HIDDEN_QUAD, 4));
    }

    private List<Supplier<Finder>> earlyPatterns() {
        return List.of(
                fish(Technique.X_WING, 2),
                fish(Technique.SWORDFISH, 3),
                support(clues::couples),
                () -> new TurbotFish(notes, Technique.SKYSCRAPER),
                () -> new TurbotFish(notes, Technique.KITE),
                () -> new TurbotFish(notes, Technique.TURBOT_FISH),
                () -> new PivotWing(notes, Technique.XY_WING),
                () -> new PivotWing(notes, Technique.XYZ_WING),
                () -> new WWing(notes));
    }

    private List<Supplier<Finder>> laterPatterns() {
        return List.of(
                () -> new EqualCellFinder(notes),
                () -> new FinnedFish(notes, 2),
                () -> new EmptyRectangle(notes),
                () -> new FinnedFish(notes, 3),
                tally(Technique.WIDE_COUNTING, Scope.TWO_HOUSES, Measure::classes),
                tally(Technique.WIDE_COUNTING, Scope.MANY_HOUSES, Measure::classes),
                tally(Technique.WEIGHTED_TOTAL, Scope.HOUSES_LESS_SUMS, unused -> List.of(Measure.SUM)),
                fish(Technique.JELLYFISH, 4),
                () -> new FinnedFish(notes, 4),
                tally(Technique.SET_EQUIVALENCE, Scope.EQUIVALENT_SETS, Measure::classes));
    }

    private List<Supplier<Finder>> chains() {
        return List.of(
                () -> new Colouring(notes),
                chains(Technique.X_CHAIN),
                chains(Technique.XY_CHAIN),
                chains(Technique.ALTERNATING_CHAIN),
                chains(Technique.CLUE_CHAIN));
    }

    private List<Supplier<Finder>> extreme() {
        Supplier<List<Clue>> drawn = () -> clues.tables().inPlaceOf(plainClues(), notes);
        List<Finder> chains = ForcingChainFinder.of(notes, drawn);
        return List.of(
                chains::getFirst,
                () -> new AlmostLockedSets(notes),
                chains::getLast,
                () -> new DynamicChainFinder(notes, Technique.DYNAMIC_FORCING_CHAIN, drawn),
                () -> new DynamicChainFinder(notes, Technique.DYNAMIC_CHAIN_PLUS, drawn));
    }

    private Supplier<Finder> hiddenSingles(int fromHouse, int toHouse) {
        return () -> new HiddenSingle(notes, Technique.HIDDEN_SINGLE, fromHouse, toHouse);
    }

    private Supplier<Finder> locked(Technique technique, Sight sight, int fromHouse, int toHouse) {
        return () -> new LockedCandidates(notes, technique, sight, fromHouse, toHouse);
    }

    private Supplier<Finder> support(Supplier<List<? extends Clue>> some) {
        return () -> new ClueSupport(notes, some.get());
    }

    private Supplier<Finder> fish(Technique technique, int length) {
        return () -> new Fish(notes, technique, length);
    }

    private Supplier<Finder> tally(Technique technique, Scope scope, IntFunction<List<Measure>> measures) {
        return () -> {
            tallies = tallies == null ? new TallyIndex(topology, clues.tables()) : tallies;
            List<Tally> chosen = tallies.of(scope, notes.budget());
            return new TallyFinder(notes, technique, chosen, chosen.isEmpty() ? List.of() : measures.apply(size));
        };
    }

    private Supplier<Finder> chains(Technique kind) {
        return () -> {
            graph = graph == null ? new ChainGraph(notes, plainClues()) : graph;
            return new ChainFinder(notes, graph, kind);
        };
    }

    private List<Clue> plainClues() {
        return ClueIndex.join(clues.pairs(), clues.sets, clues.lines, clues.enclosures);
    }

    private static List<Supplier<Finder>> join(List<Supplier<Finder>> first, List<Supplier<Finder>> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
