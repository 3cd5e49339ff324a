package dev.ninesix.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The moves of a {@link StateMachine}, each as a state, a digit and the state that it may lead to. */
public final class MoveTable {
    private static final int[][] NONE = new int[SquareGrid.LARGEST + 1][0];

    private final List<List<Integer>> moves;
    /** By state, and then by digit. */
    private final Map<Integer, int[][]> targets = new HashMap<>();

    private final int hash;

    /** A {@link Refusal} points from the list. */
    public MoveTable(List<List<Integer>> moves) {
        this.moves = List.copyOf(moves);
        hash = moves.hashCode();
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).size() != 3) {
                throw Fault.INVALID_PUZZLE.at("/" + i, "a move is three numbers: a state, a digit and the next state");
            }
        }
        moves.stream()
                .filter(move -> move.get(1) >= 1 && move.get(1) <= SquareGrid.LARGEST)
                .collect(Collectors.groupingBy(move -> move.subList(0, 2)))
                .forEach((from, alike) ->
                        targets.computeIfAbsent(from.getFirst(), unseen -> NONE.clone())[from.getLast()] =
                                alike.stream()
                                        .mapToInt(move -> move.getLast() + 1)
                                        .distinct()
                                        .toArray());
    }

    public List<List<Integer>> moves() {
        return moves;
    }

    /** Each is one above its state. Callers must not change the array. */
    int[] successors(int state, int digit) {
        return targets.getOrDefault(state, NONE)[digit];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveTable table && moves.equals(table.moves);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return moves.toString();
    }
}
