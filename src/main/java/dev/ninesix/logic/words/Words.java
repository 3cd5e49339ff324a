package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.proof.Premises;
import dev.ninesix.logic.proof.Proof;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.House;
import dev.ninesix.model.Phrases;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the cells, houses and clues of one step. Of a cell it says only what the step's premises do. */
final class Words {
    /** What a step falls back on where the cases are too many to list. */
    static final String NO_SHORT_ACCOUNT = "no way to fill it";

    private static final int MOST_HOUSES_NAMED = 3;

    final Notes notes;
    final Proof proof;
    final Premises premises;
    final Deduction step;

    final SquareGrid grid;

    Words(Notes notes, Deduction step, Proof proof, Premises premises) {
        this.notes = notes;
        this.step = step;
        this.proof = proof;
        this.premises = premises;
        grid = notes.topology.network.grid();
    }

    String cell(int cell) {
        return grid.name(new Cell(cell));
    }

    List<String> cells(int[] cells) {
        return Arrays.stream(cells).mapToObj(this::cell).toList();
    }

    /** Such as "R1C1 (2 or 7)" or "R1C1 (not 3)". */
    String withCandidates(int cell) {
        return premises.known[cell] == notes.topology.allDigits
                ? cell(cell)
                : cell(cell) + " (" + candidates(cell) + ")";
    }

    /** Such as "R1C1 is 2 or 7". */
    String clause(int cell) {
        return cell(cell) + " is " + candidates(cell);
    }

    private String candidates(int cell) {
        int lacking = notes.topology.allDigits & ~premises.known[cell];
        return Integer.bitCount(lacking) < Integer.bitCount(premises.known[cell]) - 1
                ? "not " + anyOf(lacking)
                : anyOf(premises.known[cell]);
    }

    /** A cell with its digit, or with its candidates unless another sentence says what removed those that it lacks. */
    String term(int cell) {
        return premises.cited && !premises.isPlaced(cell) ? cell(cell) : withCandidates(cell);
    }

    List<String> terms(int[] cells) {
        return Arrays.stream(cells).mapToObj(this::term).toList();
    }

    /** The candidates that the step must show to be impossible, of those that its premises leave. */
    List<Strike> goals() {
        return step.ruledOut(notes.topology.allDigits).stream()
                .map(goal -> new Strike(goal.cell(), goal.digits() & premises.known[goal.cell()]))
                .toList();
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

    /** Whether the two see each other by a rule that the step has. */
    boolean sees(int a, int b) {
        return notes.topology.frame.sight.joins(a, b)
                || (notes.topology.drawnSight().joins(a, b) && proof.restsOn(notes.topology.ruleBetween(a, b)));
    }

    /** Such as "the 5 in R1C1". */
    String entry(int cell) {
        return "the " + allOf(notes.placed[cell]) + " in " + cell(cell);
    }

    String house(Unit house) {
        return house.origin instanceof Origin.Listed listed
                ? listed.constraint().nameOf(Cell.listOf(house.cells), grid)
                : name(house.origin);
    }

    /** Such as "rows 1 and 2". */
    String houses(List<Unit> houses) {
        return names(houses.stream().map(house -> house.origin).toList());
    }

    /** A sentence on why cells that nobody outlined form a house. */
    String derivation(Origin.Leftover leftover) {
        List<Origin> without = leftover.without();
        List<Origin> drawn =
                without.stream().filter(Origin.Listed.class::isInstance).toList();
        List<String> bands = without.stream()
                .flatMap(each -> each instanceof Origin.Leftover hidden ? Stream.of(area(hidden)) : Stream.empty())
                .toList();
        String taken = (drawn.size() <= MOST_HOUSES_NAMED
                        ? names(drawn)
                        : "the " + drawn.size() + " regions that lie wholly inside")
                + (bands.isEmpty() ? "" : ", and the hidden houses that are left in that way of " + and(bands) + ",");
        Unit house = notes.topology.derivedHouses.stream()
                .filter(each -> each.origin.equals(leftover))
                .findFirst()
                .orElseThrow();
        return "From " + area(leftover) + ", take " + taken
                + " away. What is left is a hidden house, which also holds each digit once: " + and(cells(house.cells))
                + ".";
    }

    /** Such as "in row 1, the 5 fits only in R1C1 or R1C2". */
    String fitsOnly(Unit house, int bit, int[] places) {
        return within(house) + ", the " + allOf(bit) + " fits only in " + or(cells(places));
    }

    /** The same for places that the digit may not all have. */
    String mustBe(Unit house, int bit, int[] places) {
        return within(house) + ", the " + allOf(bit) + " must be in " + or(cells(places));
    }

    int[] unfilled(int[] cells) {
        return notes.having(cells, notes.topology.allDigits);
    }

    String within(Unit house) {
        return house.origin instanceof Origin.Listed listed && house(house).equals(name(listed))
                ? listed.constraint().within(grid)
                : "in " + house(house);
    }

    String name(Origin origin) {
        return switch (origin) {
            case Origin.Grid line -> line.house().name();
            case Origin.Listed listed -> listed.constraint().name(grid);
            case Origin.Leftover leftover -> "the hidden house of " + area(leftover);
        };
    }

    String name(Clue clue) {
        return clue instanceof PairClue
                ? "the " + noun(clue.origin) + " between " + and(cells(clue.cells))
                : name(clue.origin);
    }

    static String noun(Origin origin) {
        return origin.constraint().kind().wording().noun();
    }

    /** What a constraint asks, as a clause. */
    String demand(Origin origin) {
        return origin.constraint().rule(grid);
    }

    /** What the step does, as a clause such as "R1C1 and R1C2 cannot be 5; R1C3 can only be 8 or 9". */
    String outcome() {
        Entry placement = step.placement();
        if (placement != null) {
            int cell = placement.cell().index();
            boolean unnamed = step.reason() instanceof Reason.OfOneClue one
                    && !CellSet.of(one.clue().cells).contains(cell);
            return (unnamed ? term(cell) : cell(cell)) + " is " + placement.value();
        }
        Function<Strike, String> lost = strike -> "cannot be " + anyOf(strike.digits());
        Function<Strike, String> kept =
                strike -> left(strike) == 0 ? lost.apply(strike) : "can only be " + anyOf(left(strike));
        int struck = step.struckDigits();
        boolean alike = step.reason() instanceof Reason.Pattern
                || step.strikes().stream().allMatch(strike -> (left(strike) & struck) == 0);
        Function<Strike, String> fewer = strike ->
                (Integer.bitCount(left(strike)) < Integer.bitCount(strike.digits()) ? kept : lost).apply(strike);
        if (step.strikes().stream().allMatch(strike -> Digits.isSingle(left(strike)))) {
            return byEffect(kept);
        }
        return Stream.of(alike ? strike -> "cannot be " + anyOf(struck) : lost, kept, fewer)
                .map(this::byEffect)
                .min(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    /** The outcome as a sentence of its own. */
    String conclusion() {
        return "So " + outcome() + ".";
    }

    private String byEffect(Function<Strike, String> effect) {
        Map<String, List<String>> cells = new LinkedHashMap<>();
        for (Strike strike : step.strikes()) {
            cells.computeIfAbsent(effect.apply(strike), unseen -> new ArrayList<>())
                    .add(cell(strike.cell()));
        }
        return cells.entrySet().stream()
                .map(each -> few(each.getValue()) + " " + each.getKey())
                .collect(Collectors.joining("; "));
    }

    /** A part of a clue's step accounts for no candidates but its own. */
    private int left(Strike strike) {
        int unaccounted = step.reason() instanceof Reason.OfOneClue ? notes.marks[strike.cell()] : 0;
        return (premises.left[strike.cell()] | unaccounted) & ~strike.digits();
    }

    private static String few(List<String> cells) {
        int mostNamed = 20;
        return cells.size() <= mostNamed
                ? and(cells)
                : String.join(", ", cells.subList(0, 3)) + " and " + (cells.size() - 3) + " more cells";
    }

    String names(List<Origin> origins) {
        if (origins.size() > 1 && origins.getFirst() instanceof Origin.Grid first) {
            House.Sort kind = first.house().sort();
            List<Integer> numbers = new ArrayList<>();
            for (Origin origin : origins) {
                if (origin instanceof Origin.Grid line && line.house().sort() == kind) {
                    numbers.add(line.house().number());
                }
            }
            if (numbers.size() == origins.size()) {
                boolean band = numbers.size() > 2
                        && numbers.getLast() - numbers.getFirst() == numbers.size() - 1
                        && numbers.equals(numbers.stream().sorted().toList());
                return kind.slug()
                        + (kind == House.Sort.BOX ? "es " : "s ")
                        + (band ? numbers.getFirst() + " to " + numbers.getLast() : and(Phrases.numbers(numbers)));
            }
        }
        return and(origins.stream().map(this::name).toList());
    }

    private String area(Origin.Leftover leftover) {
        return leftover.within().size() == grid.size() ? "the grid" : names(leftover.within());
    }

    /** Clauses as sentences, without those that are empty. */
    static String sentences(String... clauses) {
        return Arrays.stream(clauses)
                .filter(clause -> !clause.isEmpty())
                .map(clause -> clause.endsWith(".") ? Phrases.capital(clause) : Phrases.sentence(clause))
                .collect(Collectors.joining(" "));
    }
}
