package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The small changes to a {@link Trial}: a figure of givens or a clue, with its images, goes or comes. */
final class TrialMoves {
    private static final int FIGURES_COMPARED = 40;
    private static final int DIGITS_TRIED_PER_FIGURE = 8;
    private static final int CLUES_COMPARED = 4;
    private static final int FEWEST_CLUES = 4;

    private final Draft draft;
    private final Style style;
    private final int mostGivens;
    private final SeededRandom random;
    private final Budget budget;
    private @Nullable List<int[]> figures;

    TrialMoves(Draft draft, Style style, int mostGivens, SeededRandom random, Budget budget) {
        this.draft = draft;
        this.style = style;
        this.mostGivens = style.hasNoGivens() ? 0 : mostGivens;
        this.random = random;
        this.budget = budget;
    }

    /** Not in a mix, nor under a rule such as "all dots are given". */
    boolean mayChangeClues() {
        return draft.rules().size() == 1
                && draft.type().implied().isEmpty()
                && draft.type().recipe().stage() != Recipe.Stage.REGIONS
                && (style.hasNoGivens()
                        || draft.rules().getOrDefault(draft.type(), List.of()).size() > 2);
    }

    Trial withoutAFigure(Trial trial) {
        List<int[]> fewer = new ArrayList<>(trial.figures());
        int[] givens = trial.givens().clone();
        for (int cell : fewer.remove(random.below(fewer.size()))) {
            givens[cell] = 0;
        }
        return new Trial(trial.clues(), fewer, givens, trial.clues().start(givens), trial.solution());
    }

    /** Absent if too few would stay. */
    Optional<Trial> withoutAClue(Trial trial) {
        return Optional.of(butOne(trial.clues().clues()))
                .filter(fewer -> fewer.size() >= FEWEST_CLUES)
                .map(fewer -> with(trial, fewer, trial.solution()));
    }

    /**
     * Half have the digits of the trial's solution, which are sure to fit. Any other grid that fits the clues will do too,
     * so the rest have a digit or two changed, since a rare digit strikes more.
     */
    List<Trial> withAFigure(Trial trial) {
        int room = mostGivens - trial.count();
        List<int[]> choices = room == 0
                ? List.of()
                : figures().stream()
                        .filter(figure -> figure.length <= room
                                && Arrays.stream(figure).allMatch(cell -> trial.givens()[cell] == 0))
                        .toList();
        if (choices.isEmpty()) {
            return List.of();
        }
        trial.clues().start(trial.givens());
        int[] options = trial.clues().lookahead.candidates();
        Board solution = Objects.requireNonNull(trial.solution());
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < Math.min(FIGURES_COMPARED, DIGITS_TRIED_PER_FIGURE * choices.size()); i++) {
            int[] cells = random.pick(choices);
            int[] givens = trial.givens().clone();
            boolean fits = true;
            for (int cell : cells) {
                givens[cell] = i % 2 == 0 || random.below(cells.length) >= 2
                        ? solution.get(cell)
                        : Digits.lowest(random.pickBit(options[cell]));
                fits &= givens[cell] == solution.get(cell);
            }
            int left = trial.clues().lookahead.with(cells, givens, budget);
            // Below hard, propagation may finish a puzzle that is still too steep for its tier.
            if (left < trial.left() || (left == 0 && !style.difficulty().isAbove(Difficulty.MEDIUM))) {
                List<int[]> more = Stream.concat(trial.figures().stream(), Stream.of(cells))
                        .toList();
                trials.add(new Trial(trial.clues(), more, givens, left, fits ? solution : null));
            }
        }
        return trials;
    }

    /**
     * A first figure of neighbours whose digits count up, as setters like theirs to, with those that strike the most for each given first.
     * It is not listed among the trial's figures, so it stays.
     */
    List<Trial> withCountingFigure(Trial empty) {
        int size = draft.grid().size();
        List<int[]> choices = figures().stream()
                .filter(figure -> figure.length > 2
                        && 3 * figure.length <= 2 * mostGivens
                        && draft.grid().isPath(Cell.listOf(figure).subList(0, GivenFigures.RUN)))
                .toList();
        empty.clues().start(empty.givens());
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < 2 * FIGURES_COMPARED && !choices.isEmpty(); i++) {
            int[] cells = random.pick(choices);
            int[] givens = empty.givens().clone();
            int run = cells.length % GivenFigures.RUN == 0 ? GivenFigures.RUN : Math.min(cells.length, size);
            for (int place = 0; place < cells.length; place++) {
                givens[cells[place]] =
                        place % run == 0 ? random.between(1, size + 1 - run) : givens[cells[place - 1]] + 1;
            }
            trials.add(new Trial(
                    empty.clues(), List.of(), givens, empty.clues().lookahead.with(cells, givens, budget), null));
        }
        trials.sort(Comparator.comparingDouble(trial -> (double) (trial.left() - empty.left()) / trial.count()));
        return trials;
    }

    /** A new line, or else a clue of the draft that has gone. It may come in place of another. */
    List<Trial> withAClue(Trial trial, boolean inPlaceOfOne) {
        List<Constraint> present = trial.clues().clues();
        List<Constraint> kept = inPlaceOfOne ? butOne(present) : present;
        Recipe recipe = draft.type().recipe();
        List<Constraint> gone = draft.rules().getOrDefault(draft.type(), List.of()).stream()
                .filter(clue -> !present.contains(clue))
                .toList();
        Stream<List<Constraint>> additions = recipe.stage() == Recipe.Stage.LINES
                        && (style.hasNoGivens() || !kept.isEmpty())
                ? new LinePlaces(recipe.kinds().getFirst(), style, draft.grid(), random, budget)
                        .additions(kept)
                        .filter(more -> kept.size() + more.size() >= Math.min(FEWEST_CLUES, present.size()))
                : random.shuffled(gone).stream()
                        .filter(clue -> !kept.isEmpty())
                        .map(clue -> gone.stream().filter(imagesOf(clue)).toList());
        return additions
                .limit(style.hasNoGivens() ? Long.MAX_VALUE : CLUES_COMPARED)
                .map(more ->
                        with(trial, Stream.concat(kept.stream(), more.stream()).toList(), null))
                .toList();
    }

    private List<int[]> figures() {
        if (figures == null) {
            figures = new GivenFigures(draft, style)
                    .list().stream().map(Cell::indexes).toList();
        }
        return figures;
    }

    private List<Constraint> butOne(List<Constraint> clues) {
        return clues.stream().filter(imagesOf(random.pick(clues)).negate()).toList();
    }

    private Predicate<Constraint> imagesOf(Constraint clue) {
        List<Set<Cell>> orbit = style.orbit(clue.listedCells(), draft.grid()).stream()
                .map(Set::copyOf)
                .toList();
        return other -> orbit.contains(Set.copyOf(other.listedCells()));
    }

    /** With no givens to start from, propagation sees too little, so the medium techniques are asked. */
    private Trial with(Trial trial, List<Constraint> clues, @Nullable Board solution) {
        ClueSet changed = trial.clues().with(clues);
        int left = style.hasNoGivens()
                ? changed.grader().remaining(trial.givens(), Difficulty.MEDIUM, budget)
                : changed.start(trial.givens());
        return new Trial(changed, trial.figures(), trial.givens(), left, solution);
    }
}
