package dev.ninesix.model;

import dev.ninesix.model.message.PartialMessage;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads digits one by one, from the state 0. Its states should be few: engines hold a node for each at each place. */
@FunctionalInterface
public interface Automaton {
    int REJECT = -1;

    /** The state after the digit at this place, counted from 0, or {@link #REJECT}. */
    int next(int state, int place, int digit);

    /**
     * For hints: why it rejects all digits from these masks, as a sentence about what was supposed. With nothing, a hint
     * says which digits the cells would need.
     */
    default Optional<PartialMessage> whyNot(int[] options) {
        return Optional.empty();
    }

    /** The states in which it can be after digits from these masks. */
    default Set<Integer> states(int[] options) {
        Set<Integer> states = Set.of(0);
        for (int place = 0; place < options.length; place++) {
            Set<Integer> after = new TreeSet<>();
            for (int digit : Digits.list(options[place])) {
                for (int state : states) {
                    after.add(next(state, place, digit));
                }
            }
            after.remove(REJECT);
            states = after;
        }
        return states;
    }
}
