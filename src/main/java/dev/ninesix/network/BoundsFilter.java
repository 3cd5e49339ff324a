package dev.ninesix.network;

import dev.ninesix.model.Digits;
import dev.ninesix.model.PartialMessage;
import dev.ninesix.model.WeightedTotal;
import java.util.Optional;

/** Keeps each term of a long {@link WeightedTotal} within reach of the total. Its diagram would have a node for each subtotal. */
record BoundsFilter(WeightedTotal sum) implements Filter {
    static final int FEWEST_CELLS = 13;

    @Override
    public int narrow(int[] options) {
        long rise = sum.total();
        long fall = -rise;
        for (int i = 0; i < sum.weights().size(); i++) {
            int weight = sum.weights().get(i);
            rise -= Math.min(weight * Digits.lowest(options[i]), weight * Digits.highest(options[i]));
            fall += Math.max(weight * Digits.lowest(options[i]), weight * Digits.highest(options[i]));
        }
        for (int i = 0; i < sum.weights().size(); i++) {
            int weight = sum.weights().get(i);
            if (rise < 0 || fall < 0) {
                options[i] = 0;
            } else if (Math.min(rise, fall) < (long) Math.abs(weight) * sum.size()) {
                long top = Digits.lowest(options[i]) + (weight > 0 ? rise : fall) / Math.abs(weight);
                long bottom = Digits.highest(options[i]) - (weight > 0 ? fall : rise) / Math.abs(weight);
                options[i] &= Digits.all((int) Math.min(top, sum.size())) & ~Digits.all((int) Math.max(0, bottom - 1));
            }
        }
        return sum.weights().size();
    }

    @Override
    public Optional<PartialMessage> whyNot(int[] options) {
        return sum.whyNot(options);
    }
}
