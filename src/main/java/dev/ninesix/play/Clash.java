package dev.ninesix.play;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Message;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.solve.Solutions;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Givens and clues that have no solution together. It is exact if none of them can be left out. */
public record Clash(PuzzleSubset parts, List<Message> explanation, boolean exact) {
    /** What a search may spend on dropping several parts at once. Without them a refutation can be far longer. */
    private static final long STEPS_FOR_A_CHUNK = 20_000;

    private static final long CHEAP_STEPS = 500_000;
    private static final int STEPS_TO_COMPILE_A_CELL = 10;

    /** Shrinks a puzzle with no solution, by halves and then part by part. A needed part stays so, and is asked about once. */
    static Clash of(Puzzle unsolvable, Budget budget) {
        BitSet kept = start(unsolvable);
        for (int chunk = kept.cardinality() / 2; chunk > 1; chunk /= 2) {
            int[] parts = kept.stream().toArray();
            for (int from = 0; from < parts.length && !budget.isExhausted(); from += chunk) {
                tryDropping(
                        Arrays.copyOfRange(parts, from, Math.min(parts.length, from + chunk)),
                        kept,
                        unsolvable,
                        budget.slice(STEPS_FOR_A_CHUNK));
            }
        }
        boolean exact = BudgetSharer.settle(
                kept.stream().boxed().toList(),
                (part, share) -> tryDropping(new int[] {part}, kept, unsolvable, share),
                budget);
        PuzzleSubset parts = PuzzleSubset.of(kept, unsolvable);
        return new Clash(parts, ClashExplainer.of(unsolvable, parts), exact);
    }

    /** Null unless a short search settles it. */
    public static @Nullable Clash ifCheap(Puzzle unsolvable, Budget budget) {
        Clash clash = of(unsolvable, budget.slice(CHEAP_STEPS));
        return clash.exact ? clash : null;
    }

    /** Givens that break a rule are a clash already. */
    private static BitSet start(Puzzle puzzle) {
        BitSet parts = PuzzleSubset.numbered(puzzle);
        puzzle.conflicts(puzzle.givens()).listed().stream().findFirst().ifPresent(conflict -> {
            BitSet blamed = new BitSet();
            conflict.cells().forEach(cell -> blamed.set(cell.index()));
            Optional.ofNullable(conflict.constraint()).ifPresent(index -> blamed.set(puzzle.cellCount() + index));
            parts.and(blamed);
        });
        return parts;
    }

    /** Drops the parts if what is left has no solution either, and tells whether the search found out. */
    private static boolean tryDropping(int[] parts, BitSet kept, Puzzle puzzle, Budget budget) {
        IntStream.of(parts).forEach(kept::clear);
        PuzzleSubset left = PuzzleSubset.of(kept, puzzle);
        Solutions found = Engine.enforcing(puzzle, index -> left.keeps(index, puzzle))
                .count(puzzle.givens().only(left.givens()), 1, budget);
        budget.spend(compilingSteps(puzzle));
        if (found.outcome() != Outcome.UNSOLVABLE) {
            IntStream.of(parts).forEach(kept::set);
        }
        return found.exact() || found.solution() != null;
    }

    static long compilingSteps(Puzzle puzzle) {
        return STEPS_TO_COMPILE_A_CELL
                * puzzle.constraints().stream()
                        .mapToLong(each -> each.scope(puzzle.geometry()).size())
                        .sum();
    }
}
