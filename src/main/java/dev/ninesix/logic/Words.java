package dev.ninesix.logic;

import static dev.ninesix.logic.Phrases.allOf;
import static dev.ninesix.logic.Phrases.and;
import static dev.ninesix.logic.Phrases.anyOf;
import static dev.ninesix.logic.Phrases.or;

import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.EdgeMark;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.NegativeRule;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.Whisper;
import dev.ninesix.model.constraint.XMark;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names cells, houses and clues, and says what a step does. It reads the notes as they stand before the step. */
final class Words {
    private static final int MOST_CELLS_NAMED = 12;
    private static final int MOST_HOUSES_NAMED = 3;

    final Notes notes;
    final Sightlines sightlines;
    private final SquareGrid grid;

    Words(Notes notes) {
        this.notes = notes;
        sightlines = new Sightlines(notes.topology, this::name);
        grid = notes.topology.network.grid();
    }

    String cell(int cell) {
        return grid.name(new Cell(cell));
    }

    List<String> cells(int[] cells) {
        return Arrays.stream(cells).mapToObj(this::cell).toList();
    }

    /** Such as "R1C1 (2 or 7)". */
    String withCandidates(int cell) {
        return cell(cell) + " (" + anyOf(notes.options(cell)) + ")";
    }

    int[] open(int[] cells) {
        return Arrays.stream(cells).filter(cell -> notes.placed[cell] == 0).toArray();
    }

    int[] filled(int[] cells) {
        return Arrays.stream(cells).filter(cell -> notes.placed[cell] != 0).toArray();
    }

    /** Such as "the 5 in R1C1". */
    String entry(int cell) {
        return "the " + allOf(notes.placed[cell]) + " in " + cell(cell);
    }

    String house(Unit house) {
        return house.origin instanceof Origin.Leftover
                ? "the hidden house of " + and(cells(house.cells))
                : name(house.origin);
    }

    /** Such as "rows 1 and 2". */
    String houses(List<Unit> houses) {
        return names(houses.stream().map(house -> house.origin).toList());
    }

    /** A sentence on why cells that nobody outlined form a house, followed by a space; nothing for a drawn house. */
    String preface(Unit house) {
        if (!(house.origin instanceof Origin.Leftover leftover)) {
            return "";
        }
        List<Origin> without = leftover.without();
        String taken = without.size() <= MOST_HOUSES_NAMED
                ? names(without)
                : without.size()
                        + (without.getLast() instanceof Origin.Leftover
                                ? " other houses, drawn or hidden,"
                                : " whole regions");
        return "Take " + taken + " out of " + area(leftover)
                + ", and the cells that are left also hold each digit once. ";
    }

    /** Such as "in row 1, the 5 fits only in R1C1 or R1C2". */
    String fitsOnly(Unit house, int bit, int[] places) {
        return within(house) + ", the " + allOf(bit) + " fits only in " + or(cells(places));
    }

    String within(Unit house) {
        boolean diagonal = house.origin instanceof Origin.Listed listed && listed.constraint() instanceof Diagonal;
        return (diagonal ? "on " : "in ") + house(house);
    }

    String name(Origin origin) {
        return switch (origin) {
            case Origin.Grid line -> line.house().name();
            case Origin.Listed listed -> name(listed.constraint());
            case Origin.Leftover leftover -> "a hidden house of " + area(leftover);
        };
    }

    String name(Clue clue) {
        if (!(clue instanceof PairClue)) {
            return name(clue.origin);
        }
        return (isRising(clue.origin) ? "the thermometer through " : name(clue.origin) + " between ")
                + and(cells(clue.cells));
    }

    static boolean isRising(Origin origin) {
        return origin instanceof Origin.Listed listed && listed.constraint() instanceof Thermo;
    }

    /** What a rule on pairs of cells asks, as a clause. */
    String demand(Origin origin) {
        return origin instanceof Origin.Listed listed && listed.constraint() instanceof PairRule rule
                ? rule.demand(grid.size())
                : "digits rise by at least 1 a cell along " + name(origin);
    }

    /** What the step does, as a clause such as "R1C1 and R1C2 cannot be 5; R1C3 can only be 8 or 9". */
    String outcome(Deduction step) {
        Entry placement = step.placement();
        if (placement != null) {
            return grid.name(placement.cell()) + " is " + placement.value();
        }
        int struck = step.struckDigits();
        boolean alike = step.strikes().stream().allMatch(strike -> (left(strike) & struck) == 0);
        boolean sameLeft = step.strikes().stream().map(this::left).distinct().count() == 1;
        Map<String, List<String>> byEffect = new LinkedHashMap<>();
        for (Deduction.Strike strike : step.strikes()) {
            int lost = alike ? struck : strike.digits();
            boolean byLeft = (sameLeft || !alike) && Integer.bitCount(left(strike)) < Integer.bitCount(lost);
            String effect = byLeft ? "can only be " + anyOf(left(strike)) : "cannot be " + anyOf(lost);
            byEffect.computeIfAbsent(effect, unused -> new ArrayList<>()).add(cell(strike.cell()));
        }
        List<String> clauses = new ArrayList<>();
        byEffect.forEach((effect, cells) -> clauses.add(few(cells) + " " + effect));
        return String.join("; ", clauses);
    }

    private int left(Deduction.Strike strike) {
        return notes.marks[strike.cell()] & ~strike.digits();
    }

    private static String few(List<String> cells) {
        return cells.size() <= MOST_CELLS_NAMED
                ? and(cells)
                : String.join(", ", cells.subList(0, 3)) + " and " + (cells.size() - 3) + " more cells";
    }

    private String names(List<Origin> origins) {
        if (origins.size() > 1 && origins.getFirst() instanceof Origin.Grid first) {
            House.Kind kind = first.house().kind();
            List<String> numbers = new ArrayList<>();
            for (Origin origin : origins) {
                if (origin instanceof Origin.Grid line && line.house().kind() == kind) {
                    numbers.add(Integer.toString(line.house().number()));
                }
            }
            if (numbers.size() == origins.size()) {
                return kind.slug() + (kind == House.Kind.BOX ? "es " : "s ") + and(numbers);
            }
        }
        return and(origins.stream().map(this::name).toList());
    }

    private String name(Constraint constraint) {
        return switch (constraint) {
            case Diagonal diagonal ->
                "the diagonal from the top " + (diagonal.direction() == Diagonal.Direction.MAIN ? "left" : "right");
            case Region region -> "the shaded region at " + corner(region);
            case Jigsaw region -> "the region at " + corner(region);
            case Cage cage -> "the cage " + (cage.sum() == null ? "" : "of " + cage.sum() + " ") + "at " + corner(cage);
            case Renban renban -> "the renban at " + corner(renban);
            case Thermo thermo ->
                "the thermometer from " + grid.name(thermo.cells().getFirst());
            case Arrow arrow -> "the arrow from " + grid.name(arrow.circle());
            case Sandwich sandwich ->
                "the sandwich of " + sandwich.sum() + " in "
                        + sandwich.line(grid).orElseThrow().name();
            case Parity parity -> parity.kind().slug();
            case XMark unused -> "the X";
            case VMark unused -> "the V";
            case EdgeMark dot -> "the " + dot.kind().slug().replace('-', ' ');
            case NegativeRule unused -> "the unmarked edge";
            case Whisper unused -> "the whisper line";
            case Palindrome unused -> "the palindrome";
            case PairRule rule -> "the " + rule.kind().slug() + " rule";
            case Connector unused -> "the connector";
        };
    }

    private String area(Origin.Leftover leftover) {
        return leftover.within().size() == grid.size() ? "the grid" : names(leftover.within());
    }

    private String corner(Constraint constraint) {
        return grid.name(Collections.min(constraint.cells()));
    }
}
