package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import java.util.List;

/**
 * Finds totals that contradict each other, such as two cages that add up to less than a third that holds them both.
 * Search would try every filling of their cells. Equations that hold among whole numbers also hold modulo any prime,
 * so Gaussian elimination there proves a contradiction with small exact numbers; modulo 2 it finds clashes of parity.
 */
final class Elimination {
    private static final int[] PRIMES = {2, 32_749};

    private final Domains domains;
    private final int prime;

    /** For each cell, the row that starts there, or an empty one. A row is a factor for each cell, then the total. */
    private final int[][] pivots;

    private final Meter meter;

    private Elimination(int prime, Domains domains, Meter meter) {
        this.prime = prime;
        this.domains = domains;
        this.meter = meter;
        pivots = new int[domains.cellCount][0];
    }

    /** False when the totals cannot all hold for the present candidates, and also when the budget runs out. */
    static boolean allows(List<Equation> totals, Domains domains, Meter meter, Budget budget) {
        for (int prime : PRIMES) {
            Elimination system = new Elimination(prime, domains, meter);
            system.addKnownCells();
            for (Equation total : totals) {
                if (!system.add(total) || !meter.pay(budget)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void addKnownCells() {
        for (int cell = 0; cell < pivots.length; cell++) {
            int digits = domains.digits(cell);
            int remainder = Digits.lowest(digits) % prime;
            if ((digits & Digits.matching(domains.size, digit -> digit % prime != remainder)) == 0) {
                add(new Equation(CellSet.of(cell), CellSet.of(), remainder));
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
            row[cell] = prime - 1;
        }
        row[pivots.length] = Math.floorMod(equation.total(), prime);
        for (int cell = 0; cell < pivots.length; cell++) {
            if (row[cell] != 0) {
                int[] pivot = pivots[cell];
                if (pivot.length == 0) {
                    pivots[cell] = row;
                    return true;
                }
                int factor = prime - row[cell];
                for (int i = cell; i < row.length; i++) {
                    row[i] = (row[i] * pivot[cell] + pivot[i] * factor) % prime;
                }
                meter.add(3L * (row.length - cell));
            }
        }
        return row[pivots.length] == 0;
    }
}
