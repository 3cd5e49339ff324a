package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.anyOf;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.or;

import dev.ninesix.lesson.proof.Premises;
import dev.ninesix.lesson.proof.Proof;
import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Term;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the cells, houses and clues of one step. Of a cell it says only what the step's premises do. */
final class StepTerms {
    final Notes notes;
    final Proof proof;
    final Premises premises;
    final Deduction step;
    final SquareGrid grid;

    /** Whether to leave out the candidates of cells, which the player's notes show, to keep a long step readable. */
    final boolean isBrief;

    StepTerms(Notes notes, Deduction step, Proof proof, Premises premises, boolean isBrief) {
        this.isBrief = isBrief;
        this.notes = notes;
        this.step = step;
        this.proof = proof;
        this.premises = premises;
        grid = notes.topology.network.grid();
    }

    Term cell(int cell) {
        return grid.term(new Cell(cell));
    }

    List<Term> cells(int... cells) {
        return Arrays.stream(cells).mapToObj(this::cell).toList();
    }

    /** Such as "R1C1 (2 or 7)" or "R1C1 (not 3)". */
    Term withCandidates(int cell) {
        return premises.known[cell] == notes.topology.allDigits
                ? cell(cell)
                : Term.name("term.aside", cell(cell), candidates(cell));
    }

    /** Those that it has, or those that it lacks where they are fewer. */
    Term candidates(int cell) {
        int lacking = notes.topology.allDigits & ~premises.known[cell];
        return Integer.bitCount(lacking) < Integer.bitCount(premises.known[cell]) - 1
                ? Term.name("term.not", anyOf(lacking))
                : anyOf(premises.known[cell]);
    }

    /** A cell with its digit, or with its candidates unless another sentence says what removed those that it lacks. */
    Term described(int cell) {
        return (premises.cited || isBrief) && !premises.isPlaced(cell) ? cell(cell) : withCandidates(cell);
    }

    List<Term> described(int[] cells) {
        return Arrays.stream(cells).mapToObj(this::described).toList();
    }

    /** Such as "5 or 6 in R1C1 or R1C2". */
    Term entry(int digits, int... cells) {
        return Term.name("term.entry", anyOf(digits), or(cells(cells)));
    }

    /** Such as "5 or 6 in R1C1, or 2 in R1C2". */
    Term entries(List<Strike> candidates) {
        List<Term> entries = new ArrayList<>();
        cellsByDigits(candidates).forEach((digits, cells) -> entries.add(entry(digits, cells)));
        return Term.list(Term.Conjunction.OR_ELSE, entries);
    }

    /** The candidates that the step must show to be impossible, of those that its premises leave. */
    List<Strike> goals() {
        return step.ruledOut(notes.topology.allDigits).stream()
                .map(goal -> new Strike(goal.cell(), goal.digits() & premises.known[goal.cell()]))
                .toList();
    }

    /** What the premises leave each of the cells. */
    int[] known(int[] cells) {
        return Arrays.stream(cells).map(cell -> premises.known[cell]).toArray();
    }

    /** The digits of those that are {@link #placed}. */
    int placedDigits(int[] cells) {
        return notes.placedIn(placed(cells));
    }

    /** Those whose digit the step does not rely on. */
    int[] open(int[] cells) {
        return Arrays.stream(cells).filter(cell -> !premises.isPlaced(cell)).toArray();
    }

    int[] placed(int[] cells) {
        return Arrays.stream(cells).filter(premises::isPlaced).toArray();
    }

    /** Those of which the premises say something. */
    int[] relevant(int[] cells) {
        return Arrays.stream(cells)
                .distinct()
                .filter(cell -> premises.known[cell] != notes.topology.allDigits)
                .toArray();
    }

    int[] unfilled(int[] cells) {
        return notes.having(cells, notes.topology.allDigits);
    }

    /** Whether the two see each other by a rule that the step has. */
    boolean sees(int a, int b) {
        return notes.topology.frame.sight.joins(a, b)
                || (notes.topology.drawnSight().joins(a, b) && proof.restsOn(notes.topology.ruleBetween(a, b)));
    }

    Explanation fitsOnly(Unit house, int bit, int... places) {
        return Explanation.of("house.fits-only", house(house), digit(bit), or(cells(places)));
    }

    Explanation rule(Origin origin) {
        return Explanation.of(origin.constraint().rule(grid));
    }

    Explanation rules(Clue clue) {
        return Explanation.of(clue.origins().stream().map(this::rule).distinct());
    }

    Term house(Unit house) {
        return house.origin instanceof Origin.Listed listed
                ? listed.constraint().nameOf(Cell.listOf(house.cells), grid)
                : name(house.origin);
    }

    Term houses(List<Unit> houses) {
        return names(houses.stream().map(house -> house.origin).toList());
    }

    Term name(Origin origin) {
        return switch (origin) {
            case Origin.Grid line -> line.house().name();
            case Origin.Listed listed -> listed.constraint().name(grid);
            case Origin.Derived leftover -> Term.name("house.hidden", names(leftover.within()));
        };
    }

    Term name(Clue clue) {
        if (clue instanceof TableClue table && table.demands.isEmpty() && !table.isPair()) {
            Term ends = and(cells(clue.cells[0], clue.cells[clue.cells.length - 1]));
            return clue.origins().size() == 1
                    ? Term.name("clue.through", noun(clue.origin), ends)
                    : Term.name("clue.on", nouns(clue.origins()), and(cells(clue.cells)));
        }
        return clue instanceof PairClue || (clue instanceof TableClue table && table.isPair())
                ? Term.name("clue.between", noun(clue.origin), and(cells(clue.cells)))
                : name(clue.origin);
    }

    /** Such as "cages and arrow". */
    static Term nouns(List<Origin> origins) {
        List<Term> all = origins.stream().map(StepTerms::noun).toList();
        return and(all.stream()
                .distinct()
                .map(noun -> Collections.frequency(all, noun) > 1 ? noun.as("plural") : noun)
                .toList());
    }

    static Term noun(Origin origin) {
        return origin.constraint().kind().noun();
    }

    /** Houses of one sort and one grid go together, as in "rows 1 and 2" or "the whole grid". */
    Term names(List<Origin> origins) {
        List<House> houses = origins.stream()
                .flatMap(origin -> origin instanceof Origin.Grid line ? Stream.of(line.house()) : Stream.empty())
                .toList();
        if (houses.size() < Math.max(2, origins.size())
                || houses.stream()
                        .anyMatch(house -> house.sort() != houses.getFirst().sort()
                                || !Objects.equals(
                                        house.grid(), houses.getFirst().grid()))) {
            return and(origins.stream().map(this::name).toList());
        }
        House first = houses.getFirst();
        List<Integer> numbers = houses.stream().map(House::number).toList();
        boolean band = numbers.size() > 2
                && IntStream.range(0, numbers.size()).allMatch(i -> numbers.get(i) == numbers.getFirst() + i);
        return numbers.size() == grid.size() && grid.isOneGrid()
                ? Term.name("houses.all")
                : first.inItsGrid(Term.name(
                        "houses." + first.sort().slug(),
                        band ? Term.range(numbers.getFirst(), numbers.getLast()) : and(Term.numbers(numbers))));
    }

    /** The cells that have the same digits, in the order in which they come. */
    static Map<Integer, int[]> cellsByDigits(List<Strike> candidates) {
        Map<Integer, Integer> digitsByCell = new LinkedHashMap<>();
        candidates.forEach(each -> digitsByCell.merge(each.cell(), each.digits(), (a, b) -> a | b));
        Map<Integer, int[]> cells = new LinkedHashMap<>();
        digitsByCell.forEach((cell, digits) -> cells.merge(
                digits,
                new int[] {cell},
                (some, more) -> IntStream.concat(Arrays.stream(some), Arrays.stream(more))
                        .toArray()));
        return cells;
    }
}
