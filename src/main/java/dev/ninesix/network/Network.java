package dev.ninesix.network;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Primitive.Between;
import dev.ninesix.network.Primitive.DigitSets;
import dev.ninesix.network.Primitive.Group;
import dev.ninesix.network.Primitive.Link;
import dev.ninesix.network.Primitive.Restriction;
import dev.ninesix.network.Primitive.Sum;
import java.util.List;

/**
 * The rules of a sudoku without its givens, so that one network serves every dig of a layout.
 *
 * @param groups the rows, then the columns, then the boxes if they apply, then the constraints' own
 */
public record Network(
        SquareGrid grid,
        List<Restriction> restrictions,
        List<Group> groups,
        List<Link> links,
        List<DigitSets> digitSets,
        List<Sum> sums,
        List<Between> betweens) {

    /** Several times what any published or generated puzzle has. */
    private static final int MOST_USUAL_HOUSES = 64;

    private static final int MOST_USUAL_RULES = 1024;

    public static Network of(Puzzle sudoku) {
        return new Compiler(sudoku).compile();
    }

    public int size() {
        return grid.size();
    }

    public int cellCount() {
        return grid.cellCount();
    }

    /** Whether so many rules overlap that loops which are usually too short to count must be charged to the budget. */
    public boolean isCrowded() {
        return groups.size() + links.size() + sums.size() > MOST_USUAL_RULES
                || (groups.size() > MOST_USUAL_HOUSES && houses().size() > MOST_USUAL_HOUSES);
    }

    /** The groups that hold every digit, in the order of {@link #groups}. */
    public List<Group> houses() {
        return groups.stream().filter(group -> group.cells().length == size()).toList();
    }

    /** Houses that nobody drew, such as hyper's five. */
    public List<Group> derivedHouses() {
        return DerivedHouses.of(this);
    }

    /** A fresh mask for each cell: its given, or else every digit, less what the restrictions forbid. */
    public int[] candidates(Board givens) {
        int[] masks = new int[cellCount()];
        for (int cell = 0; cell < masks.length; cell++) {
            masks[cell] = givens.get(cell) == 0 ? Digits.all(size()) : Digits.mask(givens.get(cell));
        }
        for (Restriction restriction : restrictions) {
            for (int cell : restriction.cells()) {
                masks[cell] &= restriction.digits();
            }
        }
        return masks;
    }
}
