package dev.ninesix.generate;

import static dev.ninesix.model.Symmetry.ASYMMETRIC;
import static dev.ninesix.model.Symmetry.DIAGONAL;
import static dev.ninesix.model.Symmetry.HALF_TURN;
import static dev.ninesix.model.Symmetry.MIRROR;
import static dev.ninesix.model.Symmetry.QUARTER_TURN;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.NegativeRule;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Symmetry;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets one sudoku: a picture first, then a grid that fits it, then its givens. It draws again until a climb reaches the
 * target, with more clues after a draft that needed too many givens, and fewer after one that was too easy.
 */
final class Composer {
    private static final long STEPS_PER_DRAFT = 500;
    private static final int EASY_GIVENS_OF_81 = 36;
    private static final double DENSITY_STEP = 0.04;
    /** From easy up. With more givens a picture needs fewer clues, and is clearer for it. */
    private static final List<Double> SPARSE_DENSITIES = List.of(0.75, 0.85, 1.0, 1.25);

    private static final double LEAST_DENSITY = 0.5;
    private static final double MOST_DENSITY = 1.4;
    private static final int LARGEST_ORBIT = 4;
    private static final long STEPS_WITHOUT_LEEWAY = 300_000;

    private static final long STEPS_FOR_LADDER_UNDER_A_CAP = 1_000_000;
    /** After this much work, the givens need not make a pattern, nor a puzzle be hard by its own rule. */
    private static final long STEPS_FOR_CRAFT = 1_000_000;
    /** After this much, the seed may choose no symmetry for a mix, or at another size than 9. */
    private static final long STEPS_FOR_SYMMETRY = 6_000_000;
    /** After this much, a puzzle may have the givens that it takes. */
    private static final long STEPS_FOR_LOOKS = 25_000_000;

    /** Each is listed as often as it is to be chosen. The diagonal is the hardest to see. */
    private static final List<Symmetry> SYMMETRIES =
            List.of(HALF_TURN, HALF_TURN, HALF_TURN, HALF_TURN, MIRROR, MIRROR, QUARTER_TURN, DIAGONAL);

    private final Order order;
    private final Difficulty difficulty;
    private final List<Variant> types;
    /** The grid with the rules that need no clues. */
    private final Puzzle blank;

    private final SeededRandom random;
    private final Budget budget;
    private final long start;
    private double density;

    Composer(Order order, Difficulty difficulty, SeededRandom random, Budget budget) {
        this.order = order;
        this.difficulty = difficulty;
        this.random = random;
        this.budget = budget;
        start = budget.spent();
        types = order.types().stream()
                .sorted(Comparator.comparing(type -> type.recipe().stage()))
                .toList();
        // A negative rule speaks of marks, which are read off the grid afterwards.
        List<Constraint> rules = types.stream()
                .flatMap(type -> type.implied().stream())
                .filter(rule -> !(rule instanceof NegativeRule))
                .toList();
        blank = new Puzzle(NamedRules.UNNAMED, order.grid(), rules);
        density = target().isSparse(blank.cellCount()) ? Ladder.pick(difficulty, SPARSE_DENSITIES) : 1;
    }

    /** Ends when the budget does, if not before. */
    Puzzle set() {
        Filler filler = new Filler(blank.grid(), blank.constraints());
        while (true) {
            long before = budget.spent();
            Board solution = Board.of(filler.fill(random, budget));
            long fillSteps = budget.spent() - before;
            // A grid that was hard to fill is worth as much work again before the next is drawn.
            do {
                budget.charge(STEPS_PER_DRAFT);
                Style style = style();
                Draft draft = draft(new RecipeContext(style, blank, solution, fillSteps, random, budget));
                Puzzle puzzle = draft == null ? null : climb(draft, style);
                if (puzzle != null) {
                    return puzzle;
                }
            } while (budget.spent() < before + 2 * fillSteps);
        }
    }

    /** A cap under one orbit of givens is met with none, where the lines allow that. */
    private boolean isBare() {
        return Objects.requireNonNullElse(order.maxGivens(), LARGEST_ORBIT) < LARGEST_ORBIT
                && types.getLast().recipe().stage() == Recipe.Stage.LINES;
    }

    private boolean isPlain() {
        return order.minutes().isAny() && order.technique() == null && types.size() == 1 && order.size() == Ladder.SIZE;
    }

    private Style style() {
        List<Recipe> recipes = types.stream().map(Variant::recipe).toList();
        boolean bare = isBare();
        Style.Care care = care();
        Symmetry symmetry = symmetry();
        Symmetry second = random.pick(
                switch (bare || types.size() > 1 || difficulty == Difficulty.EXPERT ? ASYMMETRIC : symmetry) {
                    case HALF_TURN -> List.of(QUARTER_TURN, MIRROR, ASYMMETRIC, ASYMMETRIC);
                    case MIRROR, DIAGONAL ->
                        care == Style.Care.COUNTING ? List.of(HALF_TURN) : List.of(HALF_TURN, ASYMMETRIC);
                    case QUARTER_TURN, ASYMMETRIC -> List.of(ASYMMETRIC);
                });
        return new Style(recipes, difficulty, symmetry, second, density, bare, care);
    }

    private Style.Care care() {
        boolean gentle = isPlain() && order.maxGivens() == null && !difficulty.isAbove(Difficulty.MEDIUM);
        if (gentle && !hasSpent(STEPS_FOR_CRAFT)) {
            return hasSpent(STEPS_WITHOUT_LEEWAY) ? Style.Care.SHAPED : Style.Care.COUNTING;
        }
        return gentle || !hasSpent(STEPS_WITHOUT_LEEWAY) ? Style.Care.TIDY : Style.Care.HURRIED;
    }

    private Symmetry symmetry() {
        Symmetry asked = order.symmetry();
        Recipe.Stage last = types.getLast().recipe().stage();
        if (asked != null) {
            return asked;
        }
        if ((types.size() > 1 || order.size() != Ladder.SIZE) && hasSpent(STEPS_FOR_SYMMETRY)) {
            return ASYMMETRIC;
        }
        // The others take several times the work here.
        if (last == Recipe.Stage.CAGES || isBare()) {
            return isBare() || random.below(4) > 0 ? HALF_TURN : MIRROR;
        }
        boolean fewGivens = target().mostGivens().orElse(Integer.MAX_VALUE) < 2 * LARGEST_ORBIT;
        // The cells on a diagonal can be given one by one, which makes a few givens go further.
        if (fewGivens && order.size() == Ladder.SIZE && hasSpent(STEPS_WITHOUT_LEEWAY) && random.below(3) > 0) {
            return DIAGONAL;
        }
        return random.pick(SYMMETRIES.stream()
                .filter(each -> each.keepsBoxes(order.size()) && !(fewGivens && each == QUARTER_TURN))
                .toList());
    }

    private @Nullable Draft draft(RecipeContext context) {
        Map<Variant, List<Constraint>> rules = new HashMap<>();
        for (Variant type : types) {
            Recipe recipe = type.recipe();
            List<Constraint> clues =
                    context.style.hasNoGivens() ? List.of() : recipe.clues().apply(context);
            if (clues.isEmpty() && recipe.needsClues() && !context.style.hasNoGivens()) {
                return null;
            }
            rules.put(
                    type, Stream.concat(clues.stream(), type.implied().stream()).toList());
        }
        return new Draft(order.type(), blank.grid(), context.solution(), rules);
    }

    private @Nullable Puzzle climb(Draft draft, Style style) {
        Target target = target();
        if (types.getLast().recipe().stage() != Recipe.Stage.CAGES && target.isSparse(blank.cellCount())) {
            SparseClimb climb = new SparseClimb(draft, style, this::target, random, budget);
            Puzzle puzzle = climb.climb();
            density = Math.clamp(
                    density + (climb.fellShort() ? DENSITY_STEP : -DENSITY_STEP), LEAST_DENSITY, MOST_DENSITY);
            return puzzle;
        }
        density = Math.max(LEAST_DENSITY, density - DENSITY_STEP);
        BitSet keepEmpty = Necessity.cellsToKeepEmpty(draft, budget);
        if (keepEmpty == null) {
            return null;
        }
        if (types.getLast().recipe().stage() == Recipe.Stage.CAGES) {
            Draft fitted = difficulty == Difficulty.EASY
                    ? new NarrowPairs(style.symmetry(), random, budget).plant(draft)
                    : draft;
            return new CageClimb(fitted, types.getLast(), style.symmetry(), target, random, budget).climb();
        }
        Digger digger = new Digger(draft, difficulty, style.symmetry(), target.fewestGivens(), budget);
        return new GivenClimb(draft, digger, target, random, budget).climb(keepEmpty);
    }

    /** The ladder is for a plain order. Minutes or a tight cap take its place, and a mix or a technique leaves too little choice for it. */
    private Target target() {
        Ladder ladder = order.type().recipe().ladder();
        Integer asked = order.maxGivens();
        OptionalInt cap = asked == null ? OptionalInt.empty() : OptionalInt.of(asked);
        OptionalInt usual = ladder.mostGivens(difficulty);
        if (!isPlain()
                || (asked != null
                        && (asked < usual.orElse(blank.cellCount() / 3) || hasSpent(STEPS_FOR_LADDER_UNDER_A_CAP)))) {
            return Target.of(difficulty, order.technique(), order.minutes(), fewestGivens(), cap);
        }
        int fewest = fewestGivens();
        if (fewest > 0) {
            return new Target(
                    difficulty,
                    null,
                    PlayTimeTarget.OPEN_AT_SIGHT,
                    fewest,
                    OptionalInt.of(fewest + LARGEST_ORBIT),
                    false);
        }
        PlayTimeTarget playTime = ladder.playTime(difficulty);
        OptionalInt most = usual.isEmpty() || hasSpent(STEPS_FOR_LOOKS) ? cap : usual;
        boolean ownRule = difficulty.isAbove(Difficulty.MEDIUM)
                && asked == null
                && usual.isPresent()
                && !hasSpent(STEPS_FOR_CRAFT);
        return new Target(
                difficulty, null, hasSpent(STEPS_WITHOUT_LEEWAY) ? playTime : playTime.orLonger(0), 0, most, ownRule);
    }

    private boolean hasSpent(long steps) {
        return budget.spent() - start > steps;
    }

    private int fewestGivens() {
        boolean classic = types.stream().allMatch(type -> type.recipe().isClassic());
        int usual = difficulty == Difficulty.EASY && classic ? EASY_GIVENS_OF_81 * blank.cellCount() / 81 : 0;
        Integer cap = order.maxGivens();
        return cap == null ? usual : Math.min(usual, cap - LARGEST_ORBIT);
    }
}
