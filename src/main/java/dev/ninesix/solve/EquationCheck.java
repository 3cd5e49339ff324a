package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import java.util.List;

/**
 * Finds totals that contradict each other, such as two cages that add up to less than a third that holds them both.
 * Search would try every filling of their cells. Equations that hold among whole numbers also hold modulo a prime,
 * so Gaussian elimination there proves a contradiction with small exact numbers.
 */
final class EquationCheck {
    private static final int PRIME = 32_749;

    private final Domains domains;

    /** For each cell, the row that starts there, or an empty one. A row is a factor for each cell, then the total. */
    private final int[][] pivots;

    private EquationCheck(Domains domains) {
        this.domains = domains;
        pivots = new int[domains.cellCount][0];
    }

    /** False when the totals cannot all hold for the present candidates, and also when the budget runs out. */
    static boolean allows(List<Equation> totals, Domains domains, Budget budget) {
        EquationCheck system = new EquationCheck(domains);
        system.addKnownCells();
        return totals.stream().allMatch(total -> system.add(total) && domains.meter.pay(budget));
    }

    private void addKnownCells() {
        for (int cell = 0; cell < pivots.length; cell++) {
            int digits = domains.digits(cell);
            if (Digits.isSingle(digits)) {
                add(new Equation(CellSet.of(cell), CellSet.of(), Digits.lowest(digits)));
            }
        }
    }

    /** False when the equation reduces to one that says that 0 is something else. */
    private boolean add(Equation equation) {
        int[] row = new int[pivots.length + 1];
        for (int cell : equation.added().toArray()) {
            row[cell] = 1;
        }
        for (int cell : equation.subtracted().toArray()) {
            row[cell] = PRIME - 1;
        }
        row[pivots.length] = Math.floorMod(equation.total(), PRIME);
        for (int cell = 0; cell < pivots.length; cell++) {
            if (row[cell] != 0) {
                int[] pivot = pivots[cell];
                if (pivot.length == 0) {
                    pivots[cell] = row;
                    return true;
                }
                int factor = PRIME - row[cell];
                for (int i = cell; i < row.length; i++) {
                    row[i] = (row[i] * pivot[cell] + pivot[i] * factor) % PRIME;
                }
                domains.meter.add(3L * (row.length - cell));
            }
        }
        return row[pivots.length] == 0;
    }
}
