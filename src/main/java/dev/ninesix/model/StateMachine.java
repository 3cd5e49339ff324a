package dev.ninesix.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** An automaton as a table, for any number of cells. Its states are numbered from 0. */
public record StateMachine(int states, MoveTable moves, List<Integer> start, List<Integer> accept) {
    public static final int MOST_STATES = 10_000;

    /** Numbers the states that can be reached from the first ones, digit by digit, in the order in which they are met. */
    public static <S> StateMachine explore(
            List<S> starts, int size, BiFunction<S, Integer, List<S>> next, Predicate<S> accepts) {
        List<S> states = new ArrayList<>();
        Map<S, Integer> numbers = new HashMap<>();
        Function<S, Integer> number = state -> numbers.computeIfAbsent(state, unseen -> {
            if (states.size() == MOST_STATES) {
                throw Fault.TOO_LARGE.because("a rule may have " + MOST_STATES + " states, and this one needs more");
            }
            states.add(state);
            return states.size() - 1;
        });
        List<Integer> start = starts.stream().map(number).toList();
        List<List<Integer>> moves = new ArrayList<>();
        for (int from = 0; from < states.size(); from++) {
            for (int digit = 1; digit <= size; digit++) {
                for (S target : next.apply(states.get(from), digit)) {
                    moves.add(List.of(from, digit, number.apply(target)));
                }
            }
        }
        return new StateMachine(
                states.size(),
                new MoveTable(moves),
                start,
                states.stream().filter(accepts).map(number).toList());
    }

    public Automaton over(int length) {
        BitSet accepting = new BitSet();
        accept.forEach(accepting::set);
        return new Runs(moves, start, accepting, length);
    }

    /** The state 0 stands for all that start, and each other for the one below it in the table. */
    private record Runs(MoveTable moves, List<Integer> start, BitSet accept, int length) implements Automaton {
        @Override
        public int[] targets(int state, int place, int digit) {
            int[] targets = state == 0
                    ? start.stream()
                            .flatMapToInt(first -> Arrays.stream(moves.successors(first, digit)))
                            .toArray()
                    : moves.successors(state - 1, digit);
            if (place < length - 1) {
                return targets;
            }
            for (int target : targets) {
                if (accept.get(target - 1)) {
                    return new int[] {target};
                }
            }
            return new int[0];
        }
    }
}
