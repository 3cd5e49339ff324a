package dev.ninesix.catalog;

import dev.ninesix.generate.CloneShapes;
import dev.ninesix.generate.Ladder;
import dev.ninesix.generate.Marks;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.OutsideClues;
import dev.ninesix.generate.Recipe;
import dev.ninesix.generate.Variant;
import dev.ninesix.lesson.Step;
import dev.ninesix.model.Addition.Arrow;
import dev.ninesix.model.Addition.LittleKiller;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Clone;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Containing.Quadruple;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Direction;
import dev.ninesix.model.DistinctGroup.Region;
import dev.ninesix.model.DistinctGroup.Renban;
import dev.ninesix.model.Dot.BlackDot;
import dev.ninesix.model.Dot.WhiteDot;
import dev.ninesix.model.EndedLine.Between;
import dev.ninesix.model.EqualTotals.RegionSum;
import dev.ninesix.model.EqualTotals.Zipper;
import dev.ninesix.model.Family;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.GreaterThan;
import dev.ninesix.model.GridHouses.Diagonal;
import dev.ninesix.model.GridHouses.DisjointGroups;
import dev.ninesix.model.House;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Letter.VMark;
import dev.ninesix.model.Letter.XMark;
import dev.ninesix.model.Message;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.MoveRule.AntiKing;
import dev.ninesix.model.MoveRule.AntiKnight;
import dev.ninesix.model.MoveRule.NonConsecutive;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.NegativeRule.AllDotsGiven;
import dev.ninesix.model.NegativeRule.AllWhiteDotsGiven;
import dev.ninesix.model.NegativeRule.AllXvGiven;
import dev.ninesix.model.PairLine.Palindrome;
import dev.ninesix.model.PairLine.Whisper;
import dev.ninesix.model.Parity.Even;
import dev.ninesix.model.Parity.Odd;
import dev.ninesix.model.Place;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Sandwich;
import dev.ninesix.model.Skyscraper;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.model.Term;
import dev.ninesix.model.Thermo;
import dev.ninesix.model.ThreeSorts.Entropic;
import dev.ninesix.model.XSum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything about each type: its rules, its recipe, its offers and its demo. Its name and tips are in the bundle. */
@SuppressWarnings("ImmutableEnumChecker") // Every list in these records is unmodifiable.
public enum PuzzleType implements Variant {
    CLASSIC(Category.STANDARD, "🔢", Recipe.givens(), Set.of()) {
        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 4 ? List.of(Difficulty.EASY) : withExtremeAtNine(size);
        }

        @Override
        boolean isTaughtBy(Step step) {
            return true;
        }
    },
    DIAGONAL(
            Category.EXTRA_REGIONS,
            "❌",
            Recipe.givens(new Diagonal(Direction.MAIN), new Diagonal(Direction.ANTI)),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER),
            "x-sudoku"),
    HYPER(
            Category.EXTRA_REGIONS,
            "🪟",
            Recipe.givens(window(1, 1), window(1, 5), window(5, 1), window(5, 5)),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER, Technique.HIDDEN_HOUSE),
            "windoku") {
        @Override
        public void check(Geometry geometry) {
            super.check(geometry);
            if (geometry.size() != 9) {
                throw Fault.INVALID_PUZZLE.at("/size", "a hyper sudoku has size 9, not " + geometry.size());
            }
        }

        @Override
        boolean hasSize(int size) {
            return size == 9;
        }
    },
    ANTI_KNIGHT(
            Category.ADJACENCY,
            "♞",
            Recipe.givens(new AntiKnight()),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER)) {
        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 6 ? List.of(Difficulty.EASY, Difficulty.MEDIUM) : super.difficultiesAt(size);
        }
    },
    ANTI_KING(
            Category.ADJACENCY, "♚", Recipe.givens(new AntiKing()), Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER)),
    NON_CONSECUTIVE(Category.ADJACENCY, "🚫", Recipe.givens(new NonConsecutive()), onPairs()),
    XV(
            Category.BETWEEN_CELL,
            "ⅩⅤ",
            Recipe.edges(XMark.KIND, VMark.KIND).implying(new AllXvGiven()).downTo(4, 4, 4, 4),
            onPairs(Technique.NO_PARTNER)),
    KROPKI(
            Category.BETWEEN_CELL,
            "⚫⚪",
            Recipe.edges(WhiteDot.KIND, BlackDot.KIND)
                    .implying(new AllDotsGiven())
                    .downTo(2, 0, 0, 0),
            onPairs(Technique.NO_PARTNER)),
    GERMAN_WHISPERS(
            Category.LINE,
            "🤫",
            Recipe.lines(Whisper.KIND, 5, 9, 60).downTo(9, 5, 4, 4),
            onPairs(Technique.NO_PARTNER, Technique.ALTERNATION, Technique.TWO_PARTNERS),
            "whispers"),
    PALINDROME(Category.LINE, "🪞", Recipe.lines(Palindrome.KIND, 4, 7, 45).on(Ladder.RELATING_LINES), onPairs()),
    RENBAN(
            Category.GROUP,
            "🔗",
            Recipe.lines(Renban.KIND, 4, 5, 72),
            onClues(
                    Technique.NO_REPEAT,
                    Technique.RENBAN_RANGE,
                    Technique.RENBAN_SUPPORT,
                    Technique.REQUIRED_DIGIT,
                    Technique.COMMON_PEER)) {
        @Override
        boolean isTaughtBy(Step step) {
            return step.technique() == Technique.RENBAN_RANGE;
        }
    },
    KILLER(
            Category.GROUP,
            "➕",
            Recipe.cages(),
            onClues(
                    Technique.NO_REPEAT,
                    Technique.CAGE_COMBINATION,
                    Technique.CAGE_SUPPORT,
                    Technique.REQUIRED_DIGIT,
                    Technique.COMMON_PEER,
                    Technique.RULE_OF_45,
                    Technique.RULE_OF_45_SUM,
                    Technique.INNIE_OUTIE)) {
        @Override
        public Difficulty defaultDifficulty() {
            return Difficulty.HARD;
        }

        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 4 || size == 16 ? List.of() : withExtremeAtNine(size);
        }

        @Override
        boolean isTaughtBy(Step step) {
            return super.isTaughtBy(step) && step.cells().size() > 1;
        }
    },
    EVEN_ODD(
            Category.PARITY,
            "🟦🟨",
            Recipe.marks(Marks::parity, Even.KIND, Odd.KIND).on(Ladder.CLASSIC),
            Set.of(Technique.PARITY),
            "odd-even") {
        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 6
                    ? List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.EXPERT)
                    : super.difficultiesAt(size);
        }
    },
    SHESTOKU(Category.HEXAGON, "⬡", Recipe.marks(context -> List.of(), Connector.KIND), Set.of()) {
        @Override
        public Family family() {
            return Family.SHESTOKU;
        }

        @Override
        public List<Offer> offers() {
            return ShestokuOrders.offers();
        }

        @Override
        Order resolve(PuzzleSpec spec) {
            return ShestokuOrders.resolve(spec);
        }

        @Override
        PuzzleSpec demo() {
            return new PuzzleSpec(this, Difficulty.EASY, 10, null, null, List.of(), null, true);
        }

        @Override
        boolean isTaughtBy(Step step) {
            return step.cells().size() > 1;
        }
    },
    THERMO(Category.LINE, "🌡️", Recipe.lines(Thermo.KIND, 5, 7, 55).downTo(5, 0, 0, 0), onPairs(Technique.NO_PARTNER)),
    ARROW(
            Category.LINE,
            "🏹",
            Recipe.lines(Arrow.KIND, 3, 4, 62).downTo(13, 8, 0, 5),
            onClues(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT, Technique.HOUSE_TOTALS)),
    SANDWICH(
            Category.OUTSIDE,
            "🥪",
            Recipe.marks(OutsideClues::sandwiches, Sandwich.KIND).downTo(9, 5, 5, 5),
            Set.of(Technique.SANDWICH_LENGTH, Technique.SANDWICH_SUPPORT, Technique.CLUE_CHAIN)),
    JIGSAW(Category.EXTRA_REGIONS, "🧩", Recipe.regions(), Set.of(Technique.HIDDEN_HOUSE, Technique.LAW_OF_LEFTOVERS)) {
        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 5 || size == 7 ? Difficulty.GENERATED : super.difficultiesAt(size);
        }
    },
    LITTLE_KILLER(
            Category.OUTSIDE,
            "↘️",
            Recipe.at(Recipe.Stage.MARGIN, OutsideClues::littleKillers, LittleKiller.KIND)
                    .on(Ladder.WEAK_CLUES),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.RULE_OF_45, Technique.RULE_OF_45_SUM)),
    X_SUM(
            Category.OUTSIDE,
            "🧮",
            Recipe.at(Recipe.Stage.MARGIN, OutsideClues::xSums, XSum.KIND)
                    .on(Ladder.QUICK_CLUES)
                    .downTo(4, 0, 0, 0),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.RULE_OF_45, Technique.RULE_OF_45_SUM),
            "x-sums"),
    SKYSCRAPER(
            Category.OUTSIDE,
            "🏙️",
            Recipe.at(Recipe.Stage.MARGIN, OutsideClues::skyscrapers, Skyscraper.KIND)
                    .on(Ladder.WEAK_CLUES),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT),
            "skyscrapers"),
    GREATER_THAN(
            Category.BETWEEN_CELL,
            "🔺",
            Recipe.marks(Marks::signs, GreaterThan.KIND).downTo(11, 0, 0, 0),
            onPairs(Technique.NO_PARTNER)),
    CONSECUTIVE(
            Category.BETWEEN_CELL,
            "⚪",
            Recipe.edges(WhiteDot.KIND).implying(new AllWhiteDotsGiven()).downTo(6, 4, 4, 4),
            onPairs()),
    QUADRUPLE(
            Category.GROUP,
            "🍀",
            Recipe.marks(Marks::quadruples, Quadruple.KIND).downTo(0, 0, 0, 0),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.REQUIRED_DIGIT),
            "quadruples"),
    CLONE(
            Category.GROUP,
            "👯",
            Recipe.at(Recipe.Stage.SHAPES, CloneShapes::plant, Clone.KIND).on(Ladder.VARIANT),
            onPairs(),
            "clones"),
    BETWEEN(
            Category.LINE,
            "⚯",
            Recipe.lines(Between.KIND, 4, 7, 50).on(Ladder.RELATING_LINES),
            onClues(
                    Technique.CLUE_RANGE,
                    Technique.CLUE_SUPPORT,
                    Technique.NO_PARTNER,
                    Technique.PAIR_CONFLICT,
                    Technique.PAIR_SUPPORT,
                    Technique.COMMON_PEER),
            "between-lines"),
    REGION_SUM(
            Category.LINE,
            "🟰",
            Recipe.lines(RegionSum.KIND, 5, 8, 65),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.RULE_OF_45, Technique.RULE_OF_45_SUM)),
    ENTROPIC(
            Category.LINE,
            "🌀",
            Recipe.lines(Entropic.KIND, 4, 9, 45).on(Ladder.RELATING_LINES),
            onPairs(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT)) {
        @Override
        boolean hasSize(int size) {
            return size % 3 == 0;
        }
    },
    ZIPPER(
            Category.LINE,
            "🤐",
            Recipe.lines(Zipper.KIND, 5, 5, 66),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT)),
    DISJOINT_GROUPS(
            Category.EXTRA_REGIONS,
            "🔲",
            Recipe.givens(new DisjointGroups()),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER, Technique.HIDDEN_HOUSE),
            "disjoint") {
        // An easy one seldom needs its groups twice running.
        @Override
        PuzzleSpec demo() {
            return PuzzleSpec.of(this, Difficulty.MEDIUM);
        }
    },
    SAMURAI(Category.STANDARD, "⚔️", Recipe.givens().on(Ladder.FIVE_GRIDS), Set.of(), "gattai-5") {
        @Override
        public List<Place> grids() {
            return List.of(new Place(0, 0), new Place(0, 12), new Place(6, 6), new Place(12, 0), new Place(12, 12));
        }

        @Override
        public void check(Geometry geometry) {
            super.check(geometry);
            if (geometry.size() != 9 || !((SquareGrid) geometry).grids().equals(grids())) {
                throw Fault.INVALID_PUZZLE.at(
                        "/type", "a samurai has its own five grids of size 9; other grids need the type custom");
            }
        }

        @Override
        boolean hasSize(int size) {
            return size == 9;
        }

        @Override
        boolean isTaughtBy(Step step) {
            return true;
        }
    },
    /** A free mix that a user sends; it is never generated. */
    CUSTOM(Category.STANDARD, "", Recipe.givens(), Set.of());

    private final Category category;
    private final String icon;
    private final Recipe recipe;
    private final Set<Technique> clueTechniques;
    private final List<String> aliases;

    /** @param clueTechniques those beyond a classic's that its puzzles can call for */
    PuzzleType(Category category, String icon, Recipe recipe, Set<Technique> clueTechniques, String... aliases) {
        this.category = category;
        this.icon = icon;
        this.recipe = recipe;
        this.clueTechniques = clueTechniques;
        this.aliases = List.of(aliases);
    }

    @Override
    public Recipe recipe() {
        return recipe;
    }

    @Override
    public List<String> aliases() {
        return aliases;
    }

    @Override
    public void check(Geometry geometry) {
        if (geometry.family() != family()) {
            throw Fault.INVALID_PUZZLE.at("/type", "a Shestoku has hexagons, and every other type a square grid");
        }
    }

    public Term title() {
        return Term.name(nameKey());
    }

    /** The bundle has its tips under this key, with a number after it. */
    public String tipsKey() {
        return "type." + slug() + ".tip";
    }

    public Category category() {
        return category;
    }

    public String icon() {
        return icon;
    }

    public Family family() {
        return Family.SUDOKU;
    }

    public Difficulty defaultDifficulty() {
        return Difficulty.MEDIUM;
    }

    /** A sentence a rule, as a player reads them. */
    public List<Message> rules() {
        Puzzle blank = new Puzzle(NamedRules.UNNAMED, SquareGrid.of(9, grids()), List.of());
        Term highest = grids().isEmpty() ? Term.name("term.any-size") : Term.number(9);
        List<Message> rules = new ArrayList<>();
        rules.add(
                family() == Family.SHESTOKU
                        ? new Message("rule.shestoku")
                        : blank.grid().rule(blank, highest));
        recipe.allKinds().forEach(kind -> rules.add(kind.help()));
        rules.addAll(furtherRules());
        return rules;
    }

    /** The kinds that its pictures draw. */
    public List<Kind> legend() {
        Puzzle blank = new Puzzle(NamedRules.UNNAMED, SquareGrid.of(9), implied());
        Stream<Kind> drawnRules =
                implied().stream().filter(rule -> !rule.look(blank).isEmpty()).map(Constraint::kind);
        return Stream.concat(recipe.kinds().stream(), drawnRules).distinct().toList();
    }

    /** A sudoku's offers start with size 9. */
    public List<Offer> offers() {
        return Stream.of(9, 4, 5, 6, 7, 8, 12, 16)
                .map(size -> new Offer(size, null, difficultiesAt(size), Map.of()))
                .filter(offer -> !offer.difficulties().isEmpty())
                .toList();
    }

    /** Those that generate reliably. A gap is a tier so rare that a search of several seconds often finds none. */
    List<Difficulty> difficultiesAt(int size) {
        return hasSize(size) && (size == 9 || size == 6) ? Difficulty.GENERATED : List.of();
    }

    /** Whether its rules mean anything at this size. */
    boolean hasSize(int size) {
        return true;
    }

    public List<Message> furtherRules() {
        return switch (this) {
            case KROPKI -> List.of(new Message("rule.one-beside-two"));
            case SANDWICH -> List.of(new Message("rule.crusts"));
            case SHESTOKU -> List.of(new Message("rule.shestoku-examples"), new Message("rule.shestoku-judged"));
            default ->
                category == Category.LINE && this != THERMO ? List.of(new Message("rule.may-repeat")) : List.of();
        };
    }

    Order resolve(PuzzleSpec spec) {
        return SudokuOrders.resolve(this, spec);
    }

    boolean mayNeed(Technique technique) {
        return technique.needsClue() ? clueTechniques.contains(technique) : technique.tier() != Difficulty.EXTREME;
    }

    /** The puzzle that its demo is cut from. A cap spares the work of patterning givens that the demo adds to anyway. */
    PuzzleSpec demo() {
        Integer cap = recipe.stage() == Recipe.Stage.LINES ? 26 : null;
        return new PuzzleSpec(this, Difficulty.EASY, null, null, null, null, List.of(), null, null, Minutes.ANY, cap);
    }

    /** Whether the step shows the type's own rule at work. */
    boolean isTaughtBy(Step step) {
        List<List<Cell>> lines =
                SquareGrid.of(9).lines().stream().map(House::cells).toList();
        // A single in an extra region is an ordinary technique, but it shows the rule all the same.
        return step.technique().needsClue()
                || (category == Category.EXTRA_REGIONS
                        && !step.grounds().constraints().isEmpty()
                        && !lines.containsAll(step.grounds().houses()));
    }

    private static List<Difficulty> withExtremeAtNine(int size) {
        return size == 9
                ? List.of(Difficulty.values())
                : SquareGrid.USUAL_SIZES.contains(size) ? Difficulty.GENERATED : List.of();
    }

    private static Set<Technique> onPairs(Technique... own) {
        Set<Technique> techniques = onClues(Technique.PAIR_CONFLICT, Technique.PAIR_SUPPORT, Technique.COMMON_PEER);
        Collections.addAll(techniques, own);
        return techniques;
    }

    private static Set<Technique> onClues(Technique... own) {
        Set<Technique> techniques = EnumSet.of(Technique.STARVED_CELL, Technique.STARVED_HOUSE, Technique.CLUE_CHAIN);
        Collections.addAll(techniques, own);
        return techniques;
    }

    private static Region window(int top, int left) {
        SquareGrid grid = SquareGrid.of(9);
        return new Region(IntStream.range(0, 9)
                .mapToObj(i -> grid.at(top + i / 3, left + i % 3))
                .toList());
    }
}
