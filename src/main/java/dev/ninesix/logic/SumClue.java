package dev.ninesix.logic;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Digits;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Primitive;
import java.util.Arrays;

/**
 * Cells that add up to a total, or to the digit in a last cell as on an arrow. Digits may repeat between cells that do
 * not see each other.
 */
final class SumClue extends Clue {
    private final int parts;
    private final int total;
    private final Addition addition;

    private SumClue(int[] cells, int parts, int total, Origin origin, Addition addition) {
        super(cells, origin);
        this.parts = parts;
        this.total = total;
        this.addition = addition;
    }

    static SumClue toCell(Primitive.Sum sum, Addition addition) {
        int[] cells = Arrays.copyOf(sum.parts(), sum.parts().length + 1);
        cells[sum.parts().length] = sum.whole();
        return new SumClue(cells, sum.parts().length, 0, sum.origin(), addition);
    }

    /** It can be narrowed once at most four of the cells are open. */
    static SumClue toTotal(int[] cells, int total, Origin origin, Addition addition) {
        return new SumClue(cells, cells.length, total, origin, addition);
    }

    boolean endsInWhole() {
        return parts < cells.length;
    }

    @Override
    void narrow(int[] options, Budget budget) {
        boolean anyWay = false;
        if (addition.open(cells, options, parts)) {
            if (parts == cells.length) {
                anyWay = addition.addSupport(total, budget);
            } else {
                for (int rest = options[parts]; rest != 0; rest &= rest - 1) {
                    options[parts] &= addition.addSupport(Digits.lowest(rest), budget) ? -1 : ~(rest & -rest);
                }
                anyWay = options[parts] != 0;
            }
        }
        if (anyWay) {
            addition.keepSupported(options);
        } else {
            refute(options);
        }
    }

    /** Only what is too high or too low shows at sight, so the gaps between are filled in again. */
    @Override
    void narrowAtSight(int[] options, Budget budget) {
        narrow(options, budget);
        for (int i = 0; i < cells.length; i++) {
            options[i] = 2 * Integer.highestOneBit(options[i]) - Integer.lowestOneBit(options[i]);
        }
    }

    @Override
    int required(int[] options, Budget budget) {
        int undecided = 0;
        for (int i = 0; i < cells.length; i++) {
            undecided |= Notes.isSingle(options[i]) ? 0 : options[i];
        }
        int[] without = addition.spareOptions();
        int required = 0;
        for (int rest = undecided; rest != 0; rest &= rest - 1) {
            for (int i = 0; i < cells.length; i++) {
                without[i] = options[i] & ~(rest & -rest);
            }
            narrow(without, budget);
            required |= without[0] == 0 ? rest & -rest : 0;
        }
        return required;
    }

    @Override
    Technique sightTechnique() {
        return Technique.ARROW_RANGE;
    }

    @Override
    Technique supportTechnique() {
        return Technique.ARROW_SUPPORT;
    }
}
