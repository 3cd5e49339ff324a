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
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.House;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names cells, houses and clues, and says what a step does. It reads the notes as they stand before the step. */
public final class Words {
    private static final int MOST_CELLS_NAMED = 12;
    private static final int MOST_HOUSES_NAMED = 3;

    public final Notes notes;
    final Sightlines sightlines;
    private final SquareGrid grid;

    public Words(Notes notes) {
        this.notes = notes;
        sightlines = new Sightlines(notes.topology, this::name);
        grid = notes.topology.network.grid();
    }

    public String cell(int cell) {
        return grid.name(new Cell(cell));
    }

    public List<String> cells(int[] cells) {
        return Arrays.stream(cells).mapToObj(this::cell).toList();
    }

    /** Such as "R1C1 (2 or 7)". */
    String withCandidates(int cell) {
        return cell(cell) + " (" + anyOf(notes.options(cell)) + ")";
    }

    public int[] open(int[] cells) {
        return Arrays.stream(cells).filter(cell -> notes.placed[cell] == 0).toArray();
    }

    int[] filled(int[] cells) {
        return Arrays.stream(cells).filter(cell -> notes.placed[cell] != 0).toArray();
    }

    /** Such as "the 5 in R1C1". */
    String entry(int cell) {
        return "the " + allOf(notes.placed[cell]) + " in " + cell(cell);
    }

    public String house(Unit house) {
        return house.origin instanceof Origin.Leftover
                ? "the hidden house of " + and(cells(house.cells))
                : house.origin instanceof Origin.Listed listed
                        ? listed.constraint().nameOf(Cell.listOf(house.cells), grid)
                        : name(house.origin);
    }

    /** Such as "rows 1 and 2". */
    public String houses(List<Unit> houses) {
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
        return house.origin instanceof Origin.Listed listed
                ? listed.constraint().within(grid)
                : "in " + house(house);
    }

    public String name(Origin origin) {
        return switch (origin) {
            case Origin.Grid line -> line.house().name();
            case Origin.Listed listed -> listed.constraint().name(grid);
            case Origin.Leftover leftover -> "a hidden house of " + area(leftover);
        };
    }

    public String name(Clue clue) {
        return clue instanceof PairClue
                ? "the " + noun(clue) + " between " + and(cells(clue.cells))
                : name(clue.origin);
    }

    String noun(Clue clue) {
        return clue.origin.constraint().kind().wording().noun();
    }

    /** What a constraint asks, as a clause. */
    String demand(Origin origin) {
        return origin.constraint().rule(grid);
    }

    /** What the step does, as a clause such as "R1C1 and R1C2 cannot be 5; R1C3 can only be 8 or 9". */
    public String outcome(Deduction step) {
        Entry placement = step.placement();
        if (placement != null) {
            return grid.name(placement.cell()) + " is " + placement.value();
        }
        int struck = step.struckDigits();
        boolean alike = step.strikes().stream().allMatch(strike -> (left(strike) & struck) == 0);
        boolean sameLeft = step.strikes().stream().map(this::left).distinct().count() == 1;
        Map<String, List<String>> byEffect = new LinkedHashMap<>();
        for (Strike strike : step.strikes()) {
            int lost = alike ? struck : strike.digits();
            boolean byLeft = (sameLeft || !alike) && Integer.bitCount(left(strike)) < Integer.bitCount(lost);
            String effect = byLeft ? "can only be " + anyOf(left(strike)) : "cannot be " + anyOf(lost);
            byEffect.computeIfAbsent(effect, unused -> new ArrayList<>()).add(cell(strike.cell()));
        }
        List<String> clauses = new ArrayList<>();
        byEffect.forEach((effect, cells) -> clauses.add(few(cells) + " " + effect));
        return String.join("; ", clauses);
    }

    private int left(Strike strike) {
        return notes.marks[strike.cell()] & ~strike.digits();
    }

    private static String few(List<String> cells) {
        return cells.size() <= MOST_CELLS_NAMED
                ? and(cells)
                : String.join(", ", cells.subList(0, 3)) + " and " + (cells.size() - 3) + " more cells";
    }

    private String names(List<Origin> origins) {
        if (origins.size() > 1 && origins.getFirst() instanceof Origin.Grid first) {
            House.Sort kind = first.house().sort();
            List<String> numbers = new ArrayList<>();
            for (Origin origin : origins) {
                if (origin instanceof Origin.Grid line && line.house().sort() == kind) {
                    numbers.add(Integer.toString(line.house().number()));
                }
            }
            if (numbers.size() == origins.size()) {
                return kind.slug() + (kind == House.Sort.BOX ? "es " : "s ") + and(numbers);
            }
        }
        return and(origins.stream().map(this::name).toList());
    }

    private String area(Origin.Leftover leftover) {
        return leftover.within().size() == grid.size() ? "the grid" : names(leftover.within());
    }
}
