package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The cells of a grid split into numbered parts. A part's number may fall out of use. */
final class Partition {
    private final SquareGrid grid;
    private final int[] partOf;

    Partition(SquareGrid grid, IntUnaryOperator partOfCell) {
        this.grid = grid;
        this.partOf = new int[grid.cellCount()];
        Arrays.setAll(partOf, partOfCell);
    }

    Partition copy() {
        return new Partition(grid, this::partOf);
    }

    int partOf(int cell) {
        return partOf[cell];
    }

    void move(int cell, int part) {
        partOf[cell] = part;
    }

    /** Moves every cell of one part into another. */
    void merge(int part, int into) {
        for (int cell = 0; cell < partOf.length; cell++) {
            partOf[cell] = partOf[cell] == part ? into : partOf[cell];
        }
    }

    /** The cell across one of the four edges, or -1 at the rim. */
    int neighbour(int cell, int side) {
        int size = grid.size();
        return switch (side) {
            case 0 -> cell % size == 0 ? -1 : cell - 1;
            case 1 -> cell % size == size - 1 ? -1 : cell + 1;
            case 2 -> cell < size ? -1 : cell - size;
            default -> cell + size >= partOf.length ? -1 : cell + size;
        };
    }

    /** How many cells of its own part can be reached from the cell, edge by edge. */
    int reach(int cell) {
        boolean[] seen = new boolean[partOf.length];
        int[] queue = new int[partOf.length];
        int count = 0;
        queue[count++] = cell;
        seen[cell] = true;
        for (int i = 0; i < count; i++) {
            for (int side = 0; side < 4; side++) {
                int other = neighbour(queue[i], side);
                if (other >= 0 && !seen[other] && partOf[other] == partOf[cell]) {
                    seen[other] = true;
                    queue[count++] = other;
                }
            }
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
        int[] places = new int[partOf.length];
        List<List<Cell>> parts = new ArrayList<>();
        for (int cell = 0; cell < partOf.length; cell++) {
            if (places[partOf[cell]] == 0) {
                parts.add(new ArrayList<>());
                places[partOf[cell]] = parts.size();
            }
            parts.get(places[partOf[cell]] - 1).add(new Cell(cell));
        }
        return parts;
    }
}
