package dev.ninesix.model.constraint;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Cell;
import dev.ninesix.model.ConflictCollector;
import dev.ninesix.model.DemandChecker;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.PartialMessage;
import dev.ninesix.model.message.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pill, then the shaft. */
public record PillArrow(List<List<Cell>> groups) implements Constraint {
    public static final Kind KIND = Kind.of("pill-arrow", Footprint.GROUPS, PillArrow.class)
            .knownOnSight()
            .coloured("#7b8494")
            .inFpuzzles(Notation.listing("arrow", Notation.Form.PILL));

    /** On a longer shaft, keeping track of which digits are used takes too many states. */
    private static final int LONGEST_TRACKED = 12;

    @Override
    public void check(Geometry geometry) {
        if (geometry.size() > 9) {
            throw Fault.INVALID_PUZZLE.at("/kind", "a pill spells a number, so it needs a grid of size 9 or less");
        }
        if (groups.size() != 2) {
            throw Fault.INVALID_PUZZLE.at("/groups", "a pill arrow has two groups: the pill, then the shaft");
        }
        if (pill().size() < 2
                || pill().size() > 3
                || !pill().equals(pill().stream().sorted().toList())) {
            throw Fault.INVALID_PUZZLE.at("/groups/0", "a pill has 2 or 3 cells, in reading order");
        }
        if (!Collections.disjoint(pill(), shaft())) {
            throw Fault.INVALID_PUZZLE.at("/groups/1", "the shaft starts outside the pill, and stays there");
        }
    }

    @Override
    public void state(DemandReceiver demands) {
        demands.reasonedAs(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT);
        SquareGrid grid = demands.puzzle().grid();
        int[] regions = grid.regions(demands.puzzle());
        int continuing = 0;
        for (int i = 1, start = 0; i < shaft().size() && shaft().size() <= LONGEST_TRACKED; i++) {
            Cell cell = shaft().get(i);
            boolean differs = shaft().subList(start, i).stream()
                    .allMatch(other -> grid.row(other) == grid.row(cell)
                            || grid.column(other) == grid.column(cell)
                            || regions[other.index()] == regions[cell.index()]);
            continuing |= differs ? 1 << i : 0;
            start = differs ? start : i;
        }
        demands.accept(shaftThenPill(), new Spelling(shaft().size(), pill().size(), continuing, leastSoFar(grid)));
        demands.spell(shaft(), pill());
    }

    @Override
    public void blame(ConflictCollector blame) {
        new DemandChecker(this, blame)
                .acceptWhole(shaftThenPill(), new Spelling(shaft().size(), pill().size(), 0, List.of()));
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        List<Cell> arrow =
                Stream.concat(Stream.of(root(puzzle.grid())), shaft().stream()).toList();
        return List.of(
                new Figure.Outline(pill(), Figure.Fence.PILL, ""),
                new Figure.Line(arrow, Figure.Stroke.THIN, Figure.Cap.RIM, Figure.Cap.ARROWHEAD));
    }

    @Override
    public Optional<Message> rule(List<Term> names, SquareGrid grid) {
        return Optional.of(new Message(
                KIND.key("rule-of-cells"),
                Term.plus(names.subList(0, shaft().size())),
                Term.and(names.subList(shaft().size(), names.size()).reversed())));
    }

    /** The cell of the pill that the shaft leaves from. */
    public Cell root(SquareGrid grid) {
        Cell next = shaft().getFirst();
        return Collections.min(
                pill(),
                Comparator.comparingInt(cell ->
                        Math.abs(grid.row(cell) - grid.row(next)) + Math.abs(grid.column(cell) - grid.column(next))));
    }

    /** For each place on a long shaft, the least total up to it, given that the digits of a row or a column differ. */
    private List<Integer> leastSoFar(SquareGrid grid) {
        int[] inRow = new int[grid.size()];
        int[] inColumn = new int[grid.size()];
        int byRows = 0;
        int byColumns = 0;
        List<Integer> least = new ArrayList<>();
        for (Cell cell : shaft().size() > LONGEST_TRACKED ? shaft() : List.<Cell>of()) {
            byRows += ++inRow[grid.row(cell)];
            byColumns += ++inColumn[grid.column(cell)];
            least.add(Math.max(byRows, byColumns));
        }
        return least;
    }

    private List<Cell> pill() {
        return groups.getFirst();
    }

    private List<Cell> shaft() {
        return groups.getLast();
    }

    private List<Cell> shaftThenPill() {
        return Stream.concat(shaft().stream(), pill().reversed().stream()).toList();
    }

    /**
     * Adds up the shaft, then reads the total off from its last digit. The state has the total above nine bits for the digits
     * of the current run of cells that differ; {@code continuing} has a bit for each cell that goes on with a run.
     */
    private record Spelling(int shaft, int pill, int continuing, List<Integer> least) implements Automaton {
        @Override
        public int next(int state, int place, int digit) {
            int total = state >> 9;
            if (place >= shaft) {
                boolean fits = place == shaft + pill - 1 ? total == digit : total % 10 == digit;
                return fits ? (total / 10) << 9 : REJECT;
            }
            // Counted down from 10, the digits have the same least total.
            if (!least.isEmpty() && Math.min(total + digit, 10 * (place + 1) - total - digit) < least.get(place)) {
                return REJECT;
            }
            boolean goesOn = place < LONGEST_TRACKED && (continuing >> (place + 1) & 1) != 0;
            int used = goesOn ? (state & Digits.all(9)) | Digits.mask(digit) : 0;
            boolean tooHigh = total + digit + shaft - 1 - place > (pill == 2 ? 99 : 999);
            return tooHigh || (state & Digits.mask(digit)) != 0 ? REJECT : (total + digit) << 9 | used;
        }

        @Override
        public Optional<PartialMessage> whyNot(int[] options) {
            BitSet totals = new BitSet();
            states(Arrays.copyOf(options, shaft)).forEach(state -> totals.set(state >> 9));
            BitSet spelled = new BitSet();
            Automaton number = (state, place, digit) -> state + digit * (int) Math.pow(10, place);
            number.states(Arrays.copyOfRange(options, shaft, options.length)).forEach(spelled::set);
            Term pillSpells = spelled.nextSetBit(0) >= totals.length()
                    ? Term.atLeast(spelled.nextSetBit(0))
                    : spelled.length() <= totals.nextSetBit(0)
                            ? Term.atMost(spelled.length() - 1)
                            : Term.anyOf(spelled);
            return Optional.of(new PartialMessage(KIND.key("mismatch"), pillSpells, Term.anyOf(totals)))
                    .filter(unused -> !totals.isEmpty());
        }
    }
}
