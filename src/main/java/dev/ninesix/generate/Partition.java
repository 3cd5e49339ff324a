package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The cells of a grid split into numbered parts. A part's number may fall out of use. */
final class Partition {
    private final int[] partOf;
    private final int[] neighbours;

    Partition(SquareGrid grid, IntUnaryOperator partOfCell) {
        this(IntStream.range(0, grid.cellCount()).map(partOfCell).toArray(), new int[4 * grid.cellCount()]);
        Arrays.fill(neighbours, -1);
        for (Pair edge : grid.edges()) {
            int side = grid.row(edge.first()) == grid.row(edge.second()) ? 0 : 2;
            neighbours[4 * edge.second().index() + side] = edge.first().index();
            neighbours[4 * edge.first().index() + side + 1] = edge.second().index();
        }
    }

    private Partition(int[] partOf, int[] neighbours) {
        this.partOf = partOf;
        this.neighbours = neighbours;
    }

    Partition copy() {
        return new Partition(partOf.clone(), neighbours);
    }

    int partOf(int cell) {
        return partOf[cell];
    }

    void move(int cell, int part) {
        partOf[cell] = part;
    }

    /** The cell across one of the four edges, or -1 at the rim. */
    int neighbour(int cell, int side) {
        return neighbours[4 * cell + side];
    }

    /** How many cells of its own part can be reached from the cell, edge by edge. */
    int reach(int cell) {
        return reach(cell, new CellSet());
    }

    private int reach(int cell, CellSet reached) {
        reached.add(cell);
        int count = 1;
        for (int side = 0; side < 4; side++) {
            int other = neighbour(cell, side);
            count +=
                    other >= 0 && partOf[other] == partOf[cell] && !reached.contains(other) ? reach(other, reached) : 0;
        }
        return count;
    }

    /** How many edges lie between two cells of the part. A part that is one cell wide has fewer than it has cells. */
    int innerEdges(int part) {
        int edges = 0;
        for (int cell = 0; cell < partOf.length; cell++) {
            for (int side = 1; side < 4 && partOf[cell] == part; side += 2) {
                int other = neighbour(cell, side);
                edges += other >= 0 && partOf[other] == part ? 1 : 0;
            }
        }
        return edges;
    }

    /** The parts, and the cells of each, in reading order. */
    List<List<Cell>> parts() {
        Map<Integer, List<Cell>> parts = new LinkedHashMap<>();
        for (int cell = 0; cell < partOf.length; cell++) {
            parts.computeIfAbsent(partOf[cell], unseen -> new ArrayList<>()).add(new Cell(cell));
        }
        return List.copyOf(parts.values());
    }
}
