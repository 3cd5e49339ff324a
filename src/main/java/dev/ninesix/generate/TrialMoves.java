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
    private static final int COUNTS_COMPARED = 120;
    private static final int CLUES_COMPARED = 4;
    private static final int FEWEST_CLUES = 4;

    private final Draft draft;
    private final Style style;
    private final int mostGivens;
    private final SeededRandom random;
    private final Budget budget;
    private List<GivenFigure> figures = List.of();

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
                && (style.hasNoGivens() || draft.clues().size() > 2);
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
        return Optional.of(butOne(trial.clues().draft.clues()))
                .filter(fewer -> fewer.size() >= FEWEST_CLUES)
                .map(fewer -> with(trial, fewer, trial.solution()));
    }

    /**
     * Half have the digits of the trial's solution, which are sure to fit. Any other grid that fits the clues will do too,
     * so the rest have a digit or two changed, since a rare digit strikes more.
     */
    List<Trial> withAFigure(Trial trial) {
        List<GivenFigure> choices = fitting(trial, mostGivens);
        if (choices.isEmpty()) {
            return List.of();
        }
        trial.clues().start(trial.givens());
        int[] options = trial.clues().lookahead().candidates();
        Board solution = Objects.requireNonNull(trial.solution());
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < Math.min(FIGURES_COMPARED, DIGITS_TRIED_PER_FIGURE * choices.size()); i++) {
            int[] cells = pick(choices).cells();
            int[] givens = trial.givens().clone();
            boolean fits = true;
            for (int cell : cells) {
                givens[cell] = i % 2 == 0 || random.below(cells.length) >= 2
                        ? solution.get(cell)
                        : Digits.lowest(random.pickBit(options[cell]));
                fits &= givens[cell] == solution.get(cell);
            }
            int left = trial.clues().leftWith(cells, givens);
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
     * Figures whose digits count, as setters like theirs to, with those that strike the most for each given first. They
     * are not listed among the trial's figures, so they stay.
     */
    List<Trial> withCountingFigure(Trial trial) {
        List<GivenFigure> choices = fitting(trial, mostCounting()).stream()
                .filter(figure -> figure.showsACount(draft.grid()))
                .toList();
        trial.clues().start(trial.givens());
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < COUNTS_COMPARED && !choices.isEmpty(); i++) {
            GivenFigure figure = random.pick(choices);
            int[] givens = figure.counted(trial.givens(), draft.grid().size(), random);
            int left = trial.clues().leftWith(figure.cells(), givens);
            trials.add(new Trial(trial.clues(), List.of(), givens, left, null));
        }
        trials.sort(Comparator.comparingDouble(
                more -> (double) (more.left() - trial.left()) / (more.count() - trial.count())));
        return trials;
    }

    /** A new line, or else a clue of the draft that has gone. It may come in place of another. */
    List<Trial> withAClue(Trial trial, boolean inPlaceOfOne) {
        List<Constraint> present = trial.clues().draft.clues();
        List<Constraint> kept = inPlaceOfOne ? butOne(present) : present;
        Recipe recipe = draft.type().recipe();
        List<Constraint> gone =
                draft.clues().stream().filter(clue -> !present.contains(clue)).toList();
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

    /** The rest of the givens are needed to settle on one solution. */
    int mostCounting() {
        return mostGivens * (style.care() == Style.Care.COUNTING ? 85 : 60) / 100;
    }

    /** One on a clue must come up three times running. */
    private GivenFigure pick(List<GivenFigure> choices) {
        GivenFigure figure = random.pick(choices);
        for (int again = style.isHurried() ? 0 : 2; again > 0 && figure.isOnAClue(); again--) {
            figure = random.pick(choices);
        }
        return figure;
    }

    /** Those whose cells are empty, and that would make no more givens than these. */
    private List<GivenFigure> fitting(Trial trial, int most) {
        int room = most - trial.count();
        figures = figures.isEmpty() && room > 0 ? GivenFigure.all(draft, style) : figures;
        return figures.stream()
                .filter(figure -> figure.cells().length <= room
                        && Arrays.stream(figure.cells()).allMatch(cell -> trial.givens()[cell] == 0))
                .toList();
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
