package dev.ninesix.catalog;

import dev.ninesix.generate.CloneShapes;
import dev.ninesix.generate.LineStyle;
import dev.ninesix.generate.Margins;
import dev.ninesix.generate.Marks;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Recipe;
import dev.ninesix.generate.Variant;
import dev.ninesix.logic.Step;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Phrases;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.model.constraint.AllDotsGiven;
import dev.ninesix.model.constraint.AllWhiteDotsGiven;
import dev.ninesix.model.constraint.AllXvGiven;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Clone;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.DisjointGroups;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.model.constraint.GreaterThan;
import dev.ninesix.model.constraint.LittleKiller;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.Odd;
import dev.ninesix.model.constraint.Quadruple;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Skyscraper;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import dev.ninesix.model.constraint.XSum;
import dev.ninesix.model.kind.Direction;
import dev.ninesix.model.kind.Kind;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everything about each type: its names, its rules, its recipe, its offers, its help and its demo. */
@SuppressWarnings("ImmutableEnumChecker") // Every list in these records is unmodifiable.
public enum PuzzleType implements Variant {
    CLASSIC(
            Help.of(
                    "Classic Sudoku",
                    Category.STANDARD,
                    "🔢",
                    "Take a digit that is placed often, and look for a box with only one cell left for it.",
                    "In a row, column or box that is nearly full, list the missing digits and see where each can go.",
                    "When a digit's places in a box all lie in one row or column, it leaves the rest of that line.",
                    "Two cells of a row, column or box that are down to the same two digits keep both from its other cells."),
            Recipe.givens(),
            Set.of()) {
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
            Help.of(
                    "Diagonal Sudoku",
                    Category.EXTRA_REGIONS,
                    "❌",
                    "Scan each diagonal as you would a row, for a digit with one place left.",
                    "On a 9x9 the centre cell lies on both diagonals, so its digit appears nowhere else on either.",
                    "When a digit's places in a box all lie on a diagonal, it leaves the rest of that diagonal."),
            Recipe.givens(new Diagonal(Direction.MAIN), new Diagonal(Direction.ANTI)),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER),
            "x-sudoku"),
    HYPER(
            Help.of(
                    "Hyper Sudoku",
                    Category.EXTRA_REGIONS,
                    "🪟",
                    "Scan each window as you would a box, for a digit with one place left.",
                    "A window overlaps four boxes: when a digit's places in one of them all lie inside the window, it leaves the rest of the window.",
                    "Five undrawn groups also hold each digit once, such as the nine cells where rows 1, 5 and 9 cross columns 1, 5 and 9."),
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
            Help.of(
                    "Anti-Knight Sudoku",
                    Category.ADJACENCY,
                    "♞",
                    "After placing a digit, cross it out of the cells a knight's move away, of which there are up to eight.",
                    "A knight's move ends in the same box or in one that touches it, so look at the boxes around.",
                    "When a digit has few places left in a box, a cell that is in line with each of them, or a knight's move from it, cannot hold that digit."),
            Recipe.givens(new AntiKnight()),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER)) {
        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 6 ? List.of(Difficulty.EASY, Difficulty.MEDIUM) : super.difficultiesAt(size);
        }
    },
    ANTI_KING(
            Help.of(
                    "Anti-King Sudoku",
                    Category.ADJACENCY,
                    "♚",
                    "The rule only adds something across the border of a box, so watch the digits that stand on one.",
                    "When a digit must go in one of two cells side by side, the cells just above and below them cannot hold it.",
                    "A digit in the corner of a box can reach into three other boxes."),
            Recipe.givens(new AntiKing()),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER)),
    NON_CONSECUTIVE(
            Help.of(
                    "Non-Consecutive Sudoku",
                    Category.ADJACENCY,
                    "🚫",
                    "After placing a digit, cross the one above it and the one below it out of the cells that share an edge with it.",
                    "A cell that is down to two consecutive digits, such as 4 and 5, keeps both out of those cells.",
                    "A cell that is down to two digits with one between them, such as 3 and 5, keeps that one out of those cells."),
            Recipe.givens(new NonConsecutive()),
            onPairs()),
    XV(
            Help.of(
                    "XV Sudoku",
                    Category.BETWEEN_CELL,
                    "ⅩⅤ",
                    "A V is 1 with 4, or 2 with 3.",
                    "On a 9x9 an X is 1 with 9, 2 with 8, 3 with 7 or 4 with 6, so a 5 never has a mark.",
                    "Unmarked edges are clues too: across one, a 3 rules out both 7 and 2."),
            Recipe.marks(Marks::xv, XMark.KIND, VMark.KIND).implying(new AllXvGiven()),
            onPairs(Technique.NO_PARTNER)),
    KROPKI(
            Help.of(
                    "Kropki Sudoku",
                    Category.BETWEEN_CELL,
                    "⚫⚪",
                    "On a 9x9 a black dot is 1 with 2, 2 with 4, 3 with 6 or 4 with 8, so 5, 7 and 9 never have one.",
                    "On a 9x9, three cells in a straight line joined by two black dots hold 1, 2, 4 or 2, 4, 8, in either direction.",
                    "A white dot always joins an even digit and an odd one.",
                    "Edges with no dot are clues too: across one, a 4 rules out 2, 3, 5 and 8."),
            Recipe.marks(Marks::dots, WhiteDot.KIND, BlackDot.KIND).implying(new AllDotsGiven()),
            onPairs(Technique.NO_PARTNER)) {
        @Override
        List<String> furtherRules() {
            return List.of("A 1 beside a 2 may have a dot of either colour.");
        }
    },
    GERMAN_WHISPERS(
            Help.of(
                    "German Whispers Sudoku",
                    Category.LINE,
                    "🤫",
                    "On a 9x9 a 5 is never on a line, since no digit is far enough from it.",
                    "On a 9x9 a line takes low digits (1 to 4) and high ones (6 to 9) by turns, so one digit settles which cells are which.",
                    "On a 9x9 a 4 can only be next to a 9 on a line, and a 6 next to a 1, so neither fits between two cells that must differ."),
            Recipe.lines(LineStyle.WHISPER),
            onPairs(Technique.NO_PARTNER, Technique.ALTERNATION, Technique.TWO_PARTNERS),
            "whispers") {
        @Override
        List<String> furtherRules() {
            return List.of(MAY_REPEAT);
        }
    },
    PALINDROME(
            Help.of(
                    "Palindrome Sudoku",
                    Category.LINE,
                    "🪞",
                    "Pair the cells from the two ends inward: a digit placed in one goes straight into its twin.",
                    "A digit that one twin cannot take is ruled out of the other, so check the rows, columns and boxes of both.",
                    "The middle cell of a line of odd length has no twin, and the line says nothing about it."),
            Recipe.lines(LineStyle.PALINDROME),
            onPairs()),
    RENBAN(
            Help.of(
                    "Renban Sudoku",
                    Category.GROUP,
                    "🔗",
                    "One digit limits the rest: in a group of three with a 4, the others lie from 2 to 6.",
                    "Two digits in a group force every digit between them into it as well.",
                    "On a 9x9 a group of five or more cells always holds a 5."),
            Recipe.lines(LineStyle.RENBAN),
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
            Help.of(
                    "Killer Sudoku",
                    Category.GROUP,
                    "➕",
                    "Start with sums that can be made only one way: in two cells 3 is 1+2 and 4 is 1+3, and in three cells 6 is 1+2+3 and 7 is 1+2+4.",
                    "On a 9x9 the same goes for high sums: in two cells 16 is 7+9 and 17 is 8+9, and in three cells 23 is 6+8+9 and 24 is 7+8+9.",
                    "Every row, column and box adds up to 45 on a 9x9, and to 21 on a 6x6, so taking away the cages inside one gives the sum of the cells left over."),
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
            Help.of(
                    "Even/Odd Sudoku",
                    Category.PARITY,
                    "🟦🟨",
                    "When every cell has a parity, even and odd digits never compete for a cell, so solve them as two smaller puzzles.",
                    "On a 9x9 every row, column and box has four even digits and five odd ones, so the even ones have fewer places to try.",
                    "When you look for a digit's place, pass over the cells of the other parity."),
            Recipe.marks(Marks::parity, Even.KIND, Odd.KIND),
            Set.of(Technique.PARITY),
            "odd-even") {
        @Override
        List<Difficulty> difficultiesAt(int size) {
            return size == 6
                    ? List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.EXPERT)
                    : super.difficultiesAt(size);
        }
    },
    SHESTOKU(
            Help.of(
                    "Shestoku",
                    Category.HEXAGON,
                    "⬡",
                    "Count how many numbers have each digit: those that share one can never be connected, so find room for the largest such set first.",
                    "Of three hexagons that all touch each other, at most one can hold a number with any given digit.",
                    "Start from the most connected hexagons, and give them the numbers that clash with the fewest others.",
                    "Put awkward numbers, with two common digits, on the shore, where hexagons have few connections."),
            Recipe.marks(sketch -> List.of(), Connector.KIND),
            Set.of()) {
        @Override
        public Family family() {
            return Family.SHESTOKU;
        }

        @Override
        public List<String> rules() {
            return List.of(
                    "Put one number from the pool in each hexagon, using every number once.",
                    Phrases.sentence(Connector.KIND.wording().help()),
                    "That rules out 7 with 8, 13 with 31, and 5 with 57.",
                    "The board is checked only when it is full, and any full board that keeps these rules wins.");
        }

        @Override
        public List<Offer> offers() {
            return ShestokuOrders.offers();
        }

        @Override
        Order resolve(Wish wish) {
            return ShestokuOrders.resolve(wish);
        }

        @Override
        Wish demo() {
            return new Wish(this, Difficulty.EASY, 10, null, null, List.of(), null, true);
        }

        @Override
        boolean isTaughtBy(Step step) {
            return step.cells().size() > 1;
        }
    },
    THERMO(
            Help.of(
                    "Thermo Sudoku",
                    Category.LINE,
                    "🌡️",
                    "Count from the bulb: the second cell holds at least 2, the third at least 3, and so on.",
                    "Count back from the tip too, since each cell must leave a higher digit for every cell after it.",
                    "A 1 on a thermometer can only be in its bulb, and the highest digit only at its tip."),
            Recipe.lines(LineStyle.THERMO),
            onPairs(Technique.NO_PARTNER)),
    ARROW(
            Help.of(
                    "Arrow Sudoku",
                    Category.LINE,
                    "🏹",
                    "Start with long arrows, which need small digits along them and a large one in the circle.",
                    "Three cells of an arrow that must all differ add up to at least 6.",
                    "On an arrow of two or more cells, the circle never holds a 1 and the other cells never hold the highest digit."),
            Recipe.lines(LineStyle.ARROW),
            onClues(Technique.ARROW_RANGE, Technique.ARROW_SUPPORT, Technique.HOUSE_TOTALS)) {
        @Override
        List<String> furtherRules() {
            return List.of(MAY_REPEAT);
        }
    },
    SANDWICH(
            Help.of(
                    "Sandwich Sudoku",
                    Category.OUTSIDE,
                    "🥪",
                    "Place the 1s and the highest digits first, by working out how many cells each sum can take.",
                    "A sum of 0 puts those two side by side, and a sum of 2, 3 or 4 leaves just that digit between them.",
                    "On a 9x9 a sum of 35 takes every digit from 2 to 8, so the 1 and the 9 stand at the two ends."),
            Recipe.marks(Marks::sandwiches, Sandwich.KIND),
            Set.of(Technique.SANDWICH_LENGTH, Technique.SANDWICH_SUPPORT, Technique.CLUE_CHAIN)) {
        @Override
        List<String> furtherRules() {
            return List.of("Those two may come in either order, and are no part of the sum.");
        }
    },
    JIGSAW(
            Help.of(
                    "Jigsaw Sudoku",
                    Category.EXTRA_REGIONS,
                    "🧩",
                    "Scan each region as you would a box, for a digit with one place left.",
                    "When a digit's places in a region all lie in one row or column, it leaves the rest of that line.",
                    "Compare some rows with the same number of regions: the cells that are only in the rows hold the same digits as the cells that are only in the regions."),
            Recipe.regions(),
            Set.of(Technique.HIDDEN_HOUSE, Technique.LAW_OF_LEFTOVERS)) {
        @Override
        boolean isTaughtBy(Step step) {
            return step.explanation().contains("region");
        }
    },
    LITTLE_KILLER(
            Help.of(
                    "Little Killer Sudoku",
                    Category.OUTSIDE,
                    "↘️",
                    "Start with the short diagonals near the corners, and with sums that are very low or very high for their length.",
                    "Cells of a diagonal that share a box still differ, so three of them add up to at least 6.",
                    "When one cell of a diagonal is left, the sum gives its digit."),
            Recipe.at(Recipe.Stage.MARGIN, Margins::littleKillers, LittleKiller.KIND),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.RULE_OF_45, Technique.RULE_OF_45_SUM)),
    X_SUM(
            Help.of(
                    "X-Sums Sudoku",
                    Category.OUTSIDE,
                    "🧮",
                    "A 1 can only be the digit 1 alone, a 3 is 2 then 1, and a 5 is 2 then 3.",
                    "Work out which first digits can reach the sum: three digits make 6 to 20 when one of them is the 3.",
                    "On a 9x9 a whole row adds up to 45, so the cells beyond the first X make up the rest."),
            Recipe.at(Recipe.Stage.MARGIN, Margins::xSums, XSum.KIND),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.RULE_OF_45, Technique.RULE_OF_45_SUM),
            "x-sums"),
    SKYSCRAPER(
            Help.of(
                    "Skyscraper Sudoku",
                    Category.OUTSIDE,
                    "🏙️",
                    "Think of each digit as a building of that height, which hides the lower ones behind it.",
                    "A clue of 1 has the highest digit right beside it.",
                    "A high clue keeps high digits away: on a 9x9, a clue of 4 allows at most 6 in the first cell, 7 in the second and 8 in the third."),
            Recipe.at(Recipe.Stage.MARGIN, Margins::skyscrapers, Skyscraper.KIND),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT),
            "skyscrapers"),
    GREATER_THAN(
            Help.of(
                    "Greater Than Sudoku",
                    Category.BETWEEN_CELL,
                    "🔺",
                    "A 1 stands only where every sign around it points at it, and the highest digit only where none does.",
                    "Follow the signs as a chain: the third cell up from its low end holds at least 3.",
                    "Once a box has its 1, look for the cells that can hold its 2."),
            Recipe.marks(Marks::signs, GreaterThan.KIND),
            onPairs(Technique.NO_PARTNER)),
    CONSECUTIVE(
            Help.of(
                    "Consecutive Sudoku",
                    Category.BETWEEN_CELL,
                    "⚪",
                    "A dot always joins an even digit and an odd one.",
                    "Dots in a straight line make a run that only rises or only falls, since no digit may repeat there.",
                    "Edges with no dot are clues too: across one, a 4 rules out 3 and 5."),
            Recipe.marks(Marks::whiteDots, WhiteDot.KIND).implying(new AllWhiteDotsGiven()),
            onPairs()),
    QUADRUPLE(
            Help.of(
                    "Quadruple Sudoku",
                    Category.GROUP,
                    "🍀",
                    "A circle with four digits leaves its four cells no others.",
                    "A digit that a circle lists twice stands in two cells that touch only at that corner.",
                    "When a digit of a circle is kept out of one of its two rows, it is in the other, and so leaves the rest of that row."),
            Recipe.marks(Marks::quadruples, Quadruple.KIND),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.REQUIRED_DIGIT),
            "quadruples"),
    CLONE(
            Help.of(
                    "Clone Sudoku",
                    Category.GROUP,
                    "👯",
                    "A digit placed in one shape goes straight into the same place of its copy.",
                    "A digit that a cell cannot take is ruled out of its twin, so check the rows, columns and boxes of both.",
                    "Two cells of a shape differ whenever their twins share a row, a column or a box."),
            Recipe.at(Recipe.Stage.PLANTED, CloneShapes::plant, Clone.KIND),
            onPairs(),
            "clones"),
    BETWEEN(
            Help.of(
                    "Between Lines Sudoku",
                    Category.LINE,
                    "⚯",
                    "A 1 and the highest digit are never on the line itself, only in a circle.",
                    "One circle and one digit on the line tell which end is the low one.",
                    "Cells of a line that must all differ push its circles apart: three of them need ends that differ by at least 4."),
            Recipe.lines(LineStyle.BETWEEN),
            onClues(
                    Technique.CLUE_RANGE,
                    Technique.CLUE_SUPPORT,
                    Technique.NO_PARTNER,
                    Technique.PAIR_CONFLICT,
                    Technique.PAIR_SUPPORT,
                    Technique.COMMON_PEER),
            "between-lines") {
        @Override
        List<String> furtherRules() {
            return List.of(MAY_REPEAT);
        }
    },
    REGION_SUM(
            Help.of(
                    "Region Sum Lines Sudoku",
                    Category.LINE,
                    "🟰",
                    "A piece of one cell is the total of every other piece of its line.",
                    "The longest piece sets the least total, and the shortest the greatest: three cells make at least 6.",
                    "A line that comes back to a box starts a new piece there."),
            Recipe.lines(LineStyle.REGION_SUM),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT, Technique.RULE_OF_45, Technique.RULE_OF_45_SUM)) {
        @Override
        List<String> furtherRules() {
            return List.of(MAY_REPEAT);
        }
    },
    ENTROPIC(
            Help.of(
                    "Entropic Lines Sudoku",
                    Category.LINE,
                    "🌀",
                    "On a 9x9 the low digits are 1 to 3, the middle ones 4 to 6, and the high ones 7 to 9.",
                    "Every third cell of a line is of the same sort, so two digits of different sorts settle the whole line.",
                    "A box has only three digits of each sort on a 9x9, so count those that its lines use up."),
            Recipe.lines(LineStyle.ENTROPIC),
            onPairs(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT)) {
        @Override
        boolean hasSize(int size) {
            return size % 3 == 0;
        }
    },
    ZIPPER(
            Help.of(
                    "Zipper Lines Sudoku",
                    Category.LINE,
                    "🤐",
                    "Pair the cells from the two ends inward: every pair has the same total.",
                    "A middle cell is higher than every other digit on its line.",
                    "Pairs in one box need different digits: two pairs make a total of at least 5, and three at least 7."),
            Recipe.lines(LineStyle.ZIPPER),
            onClues(Technique.CLUE_RANGE, Technique.CLUE_SUPPORT)) {
        @Override
        List<String> furtherRules() {
            return List.of(MAY_REPEAT);
        }
    },
    DISJOINT_GROUPS(
            Help.of(
                    "Disjoint Groups Sudoku",
                    Category.EXTRA_REGIONS,
                    "🔲",
                    "After placing a digit, cross it out of the same place in every other box.",
                    "Scan each place as you would a box: the nine top left cells of a 9x9 hold each digit once.",
                    "Boxes side by side already differ there by their rows, so look at the boxes that share no row or column."),
            Recipe.givens(new DisjointGroups()),
            Set.of(Technique.NO_REPEAT, Technique.COMMON_PEER, Technique.HIDDEN_HOUSE),
            "disjoint") {
        // An easy one seldom needs its groups twice running.
        @Override
        Wish demo() {
            return Wish.of(this, Difficulty.MEDIUM);
        }
    },
    /** A free mix that a user sends; it is never generated. */
    CUSTOM(Help.of("Custom Sudoku", Category.STANDARD, ""), Recipe.givens(), Set.of());

    private static final String MAY_REPEAT = "A digit may repeat on a line, where the other rules allow it.";

    private final Help help;
    private final Recipe recipe;
    private final Set<Technique> clueTechniques;
    private final List<String> aliases;

    /** @param clueTechniques those beyond a classic's that its puzzles can call for */
    PuzzleType(Help help, Recipe recipe, Set<Technique> clueTechniques, String... aliases) {
        this.help = help;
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

    public Help help() {
        return help;
    }

    public Family family() {
        return Family.SUDOKU;
    }

    public Difficulty defaultDifficulty() {
        return Difficulty.MEDIUM;
    }

    /** A sentence a rule, as a player reads them. */
    public List<String> rules() {
        return Stream.of(
                        List.of(
                                "Fill each cell with a digit from 1 to the size of the grid: 1 to 9 on a 9x9.",
                                "Every row, column and box holds each digit once."),
                        recipe.allKinds().stream()
                                .map(kind -> Phrases.sentence(kind.wording().help()))
                                .toList(),
                        furtherRules())
                .flatMap(List::stream)
                .toList();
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
        return Stream.concat(Stream.of(9), SquareGrid.sizes().stream())
                .distinct()
                .map(size -> new Offer(size, null, difficultiesAt(size)))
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

    List<String> furtherRules() {
        return List.of();
    }

    Order resolve(Wish wish) {
        return SudokuOrders.resolve(this, wish);
    }

    boolean mayNeed(Technique technique) {
        return technique.needsClue() ? clueTechniques.contains(technique) : technique.tier() != Difficulty.EXTREME;
    }

    /** The puzzle that its demo is cut from. */
    Wish demo() {
        return Wish.of(this, Difficulty.EASY);
    }

    /** Whether the step shows the type's own rule at work. */
    boolean isTaughtBy(Step step) {
        return step.technique().needsClue();
    }

    private static List<Difficulty> withExtremeAtNine(int size) {
        return size == 9 ? List.of(Difficulty.values()) : Difficulty.GENERATED;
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
