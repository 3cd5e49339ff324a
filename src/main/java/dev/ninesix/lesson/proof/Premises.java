package dev.ninesix.lesson.proof;

import dev.ninesix.logic.notes.BasicHouses;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A proof's missing candidates as a player can check them. When they are few, each is traced to the placed digit that
 * blocks it, and that digit is the premise. Otherwise the premise is what is left of the cell.
 */
public final class Premises {
    /** For each cell, the digits that the premises leave it; words read this, and not the notes. */
    public final int[] known;
    /** The same after the step's own argument. */
    public final int[] left;
    /** Whether {@link #blocks} and {@link #losses} account for every candidate that an open cell lacks. */
    public final boolean cited;

    public final List<Block> blocks = new ArrayList<>();
    /** What open cells lack for another reason than a placed digit in their row, column or region. */
    public final List<Strike> losses = new ArrayList<>();

    private final Notes notes;
    private final Proof proof;
    private final Sight sight;
    private final CellSet placedPremises = new CellSet();

    /** A placed digit, and a house through which it blocks an open cell. */
    public record Block(int holder, Unit house) {}

    public Premises(Proof proof, Notes notes) {
        this.notes = notes;
        this.proof = proof;
        sight = notes.topology.frame.sight;
        int all = notes.topology.allDigits;
        int[] cells = IntStream.range(0, notes.marks.length)
                .filter(cell -> proof.lacking[cell] != 0)
                .toArray();
        int[] open =
                Arrays.stream(cells).filter(cell -> notes.placed[cell] == 0).toArray();
        notes.budget().charge(20 + 20L * cells.length);
        cited = Arrays.stream(open)
                        .map(cell -> Integer.bitCount(proof.lacking[cell]))
                        .sum()
                <= proof.mostCited;
        Arrays.stream(cells)
                .filter(cell -> (proof.lacking[cell] | notes.placed[cell]) == all && notes.placed[cell] != 0)
                .forEach(placedPremises::add);
        for (int digit = 1; cited && digit <= notes.topology.size; digit++) {
            cite(Digits.mask(digit), open);
        }
        blocks.forEach(block -> proof.uses(block.house().origin));
        known = new int[notes.marks.length];
        Arrays.fill(known, all);
        for (int cell : cells) {
            int unexplained = proof.lacking[cell] & ~blocked(cell);
            if (notes.placed[cell] == 0) {
                boolean inFull = !cited && unexplained != 0 && proof.shown.contains(cell);
                known[cell] = inFull ? notes.marks[cell] : all & ~proof.lacking[cell];
                if (unexplained != 0) {
                    losses.add(new Strike(cell, inFull ? all & ~known[cell] : unexplained));
                }
            } else if (unexplained != 0) {
                placedPremises.add(cell);
            }
        }
        Arrays.stream(placedPremises.toArray()).forEach(cell -> known[cell] = notes.placed[cell]);
        left = known.clone();
        proof.argument.accept(left);
    }

    /** Whether the cell is filled, and the step relies on its digit. */
    public boolean isPlaced(int cell) {
        return placedPremises.contains(cell);
    }

    public Grounds grounds() {
        Map<Integer, Integer> options = new TreeMap<>();
        Arrays.stream(placedPremises.toArray()).forEach(cell -> options.put(cell, notes.placed[cell]));
        losses.forEach(loss -> options.put(loss.cell(), notes.topology.allDigits & ~loss.digits()));
        List<Grounds.Premise> premises = new ArrayList<>();
        options.forEach((cell, digits) -> premises.add(new Grounds.Premise(new Cell(cell), Digits.list(digits))));
        List<List<Cell>> houses = Stream.concat(
                        proof.houses.stream(),
                        blocks.stream().map(Block::house).filter(unused -> proof.houses.isEmpty()))
                .distinct()
                .map(house -> Cell.listOf(house.cells))
                .toList();
        return new Grounds(List.copyOf(premises), List.copyOf(proof.constraints), houses, List.copyOf(proof.links));
    }

    /** The digits that the placed premises keep from the cell. */
    private int blocked(int cell) {
        int digits = 0;
        for (int peer : notes.topology.frame.peers[cell]) {
            if (placedPremises.contains(peer) && (notes.placed[peer] & proof.lacking[cell] & ~digits) != 0) {
                digits |= notes.placed[peer];
                proof.sees(peer, cell);
            }
        }
        return digits;
    }

    /** Takes every placed digit that blocks one of the cells, and drops those that the others make up for. */
    private void cite(int bit, int[] open) {
        CellSet lacking = CellSet.of(Arrays.stream(open)
                .filter(cell -> (proof.lacking[cell] & bit) != 0)
                .toArray());
        BasicHouses frame = notes.topology.frame;
        IntFunction<CellSet> reach = holder -> sight.from(holder).and(lacking);
        IntFunction<Unit> through =
                holder -> frame.houseOf(holder, reach.apply(holder).poll());
        List<Integer> holders = IntStream.range(0, notes.placed.length)
                .filter(cell -> notes.placed[cell] == bit && sight.from(cell).intersects(lacking))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(placedPremises::contains)
                        .thenComparingInt(holder -> reach.apply(holder).count())
                        .thenComparingInt(holder -> -frame.indexOf(through.apply(holder))))
                .collect(Collectors.toCollection(ArrayList::new));
        for (Integer holder : List.copyOf(holders)) {
            CellSet alone = reach.apply(holder);
            holders.stream()
                    .filter(other -> !other.equals(holder))
                    .forEach(other -> alone.removeAll(sight.from(other)));
            if (alone.isEmpty()) {
                holders.remove(/* element */ holder);
            }
        }
        for (int holder : holders.stream().sorted().toList()) {
            placedPremises.add(holder);
            CellSet blocked = reach.apply(holder);
            Unit region = frame.regionOf(holder);
            boolean inRegion = blocked.count() > 1 && region.members.containsAll(blocked);
            Arrays.stream(blocked.toArray())
                    .mapToObj(cell -> new Block(holder, inRegion ? region : frame.houseOf(holder, cell)))
                    .distinct()
                    .forEach(blocks::add);
        }
    }
}
