package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds counts that cannot be both odd and even. Nine runs of four each hold a 3 or a 7 but never both, so they hold an
 * odd number of the two, and the houses may allow them only an even number. Search would try every filling. Each
 * candidate is an unknown bit, each rule says that some bits have an odd or an even sum, and Gaussian elimination does
 * the rest.
 */
final class ParityCheck {
    private final Domains domains;
    private final int size;

    /** The place of the bit that says that a row's sum is odd, after those of the candidates. */
    private final int odd;

    /** For each candidate, the row that starts there, if there is one. */
    private final BitSet[] pivots;

    private ParityCheck(Domains domains) {
        this.domains = domains;
        size = domains.size;
        odd = domains.cellCount * size;
        pivots = new BitSet[odd + 1];
    }

    /** False when the counts cannot all hold for the present candidates, and also when the budget runs out. */
    static boolean allows(NetworkStructure rules, Domains domains, Budget budget) {
        ParityCheck system = new ParityCheck(domains);
        int oddDigits = Digits.matching(domains.size, digit -> digit % 2 == 1);
        for (int cell = 0; cell < domains.cellCount; cell++) {
            system.add(new int[] {cell}, Digits.all(domains.size), 1);
        }
        for (int[] house : rules.houses) {
            for (int digit = 1; digit <= domains.size && domains.meter.pay(budget); digit++) {
                system.add(house, Digits.mask(digit), 1);
            }
        }
        for (Equation equation : rules.equations) {
            if (domains.meter.pay(budget)) {
                system.add(equation.cells(), oddDigits, equation.total());
            }
        }
        for (CagePropagator.CageSets cage : rules.cages) {
            if (cage.sets().length > 0 && domains.meter.pay(budget)) {
                system.alikeIn(cage.sets())
                        .forEach(digits -> system.add(cage.cells(), digits, Integer.bitCount(digits & cage.sets()[0])));
            }
        }
        return domains.meter.pay(budget) && system.pivots[system.odd] == null;
    }

    /** A basis of the choices of digits that all of the sets have an odd number of, or all an even number. */
    private List<Integer> alikeIn(int[] sets) {
        List<Integer> basis = new ArrayList<>();
        for (int digit = 1; digit <= size; digit++) {
            basis.add(Digits.mask(digit));
        }
        for (int set : sets) {
            int difference = set ^ sets[0];
            basis.stream()
                    .filter(digits -> isOdd(digits & difference))
                    .findFirst()
                    .ifPresent(pivot -> {
                        basis.remove(/* element */ pivot);
                        basis.replaceAll(digits -> isOdd(digits & difference) ? digits ^ pivot : digits);
                    });
            domains.meter.add(10L * size);
        }
        return basis;
    }

    private static boolean isOdd(int digits) {
        return Integer.bitCount(digits) % 2 == 1;
    }

    /** So many of the cells hold one of the digits, or that and an even number more. */
    private void add(int[] cells, int digits, int count) {
        BitSet row = new BitSet(odd + 1);
        for (int cell : cells) {
            for (int rest = digits & domains.digits(cell); rest != 0; rest &= rest - 1) {
                row.set(cell * size + Integer.numberOfTrailingZeros(rest));
            }
        }
        row.set(odd, count % 2 != 0);
        for (int first = row.nextSetBit(0); first >= 0; first = row.nextSetBit(first + 1)) {
            if (pivots[first] == null) {
                pivots[first] = row;
                return;
            }
            row.xor(pivots[first]);
            domains.meter.add(10 + odd / Long.SIZE);
        }
    }
}
