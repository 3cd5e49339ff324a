package dev.ninesix.model;

import static dev.ninesix.model.Difficulty.EASY;
import static dev.ninesix.model.Difficulty.EXPERT;
import static dev.ninesix.model.Difficulty.EXTREME;
import static dev.ninesix.model.Difficulty.HARD;
import static dev.ninesix.model.Difficulty.MEDIUM;

import java.util.List;

/** The name of a way to reason, with its tier and its place on Sudoku Explainer's scale. Easiest first. */
public enum Technique implements Slugged {
    HIDDEN_SINGLE(
            EASY,
            1.2,
            Basis.SUDOKU,
            "hidden single",
            "a digit with only one place left",
            "A house holds every digit, so it goes there."),
    PARITY(
            EASY,
            1.5,
            Basis.CLUE,
            "even or odd mark",
            "a cell that is marked even or odd",
            "The digits of the other sort leave it."),
    NO_REPEAT(
            EASY,
            1.6,
            Basis.CLUE,
            "no-repeat rule",
            "a placed digit that a variant's rule keeps from repeating",
            "It leaves the rest of its diagonal, window or cage, and the cells a knight's or king's move away."),
    NO_PARTNER(
            EASY,
            1.7,
            Basis.CLUE,
            "lack of a partner",
            "a value that has too few partners to stand there",
            "It goes, as the middle digit does from a whisper line."),
    PAIR_CONFLICT(
            EASY,
            1.8,
            Basis.CLUE,
            "pair conflict",
            "a placed digit beside a dot, a mark or another rule on two cells",
            "Whatever would break the rule leaves the other cell."),
    CAGE_COMBINATION(
            EASY,
            2.0,
            Basis.CLUE,
            "cage combination",
            "the sets of digits that can complete a cage",
            "A digit that is in none of them leaves the cage."),
    RENBAN_RANGE(
            EASY,
            2.0,
            Basis.CLUE,
            "renban range",
            "the runs that can complete a renban",
            "A digit that is in none of them leaves it."),
    ARROW_RANGE(
            EASY,
            2.0,
            Basis.CLUE,
            "arrow range",
            "digits that are too high for an arrow or too low for its circle",
            "They go."),
    SANDWICH_LENGTH(
            EASY,
            2.0,
            Basis.CLUE,
            "sandwich length",
            "how many cells a sandwich's sum can take",
            "The lowest and the highest digit leave the cells from which no such length fits."),
    CLUE_RANGE(
            EASY,
            2.0,
            Basis.CLUE,
            "clue range",
            "what a clue rules out by its placed digits alone",
            "A digit with which it could not be met goes."),
    NAKED_SINGLE(EASY, 2.3, Basis.SUDOKU, "naked single", "a cell with only one candidate left", "The cell holds it."),
    ALTERNATION(
            MEDIUM,
            2.4,
            Basis.CLUE,
            "alternation",
            "a line that alternates between high and low, or odd and even",
            "Once one of its cells has a side, all have."),
    PAIR_SUPPORT(
            MEDIUM,
            2.4,
            Basis.CLUE,
            "pair support",
            "a candidate with no partner among those of the cell that it is paired with",
            "It goes."),
    TWO_PARTNERS(
            MEDIUM,
            2.5,
            Basis.CLUE,
            "need for two partners",
            "a cell on a line whose two neighbours see each other",
            "They differ, so a digit with only one partner cannot stand between them."),
    CAGE_SUPPORT(
            MEDIUM,
            2.5,
            Basis.CLUE,
            "cage support",
            "a candidate with which the other cells of a cage cannot make its sum",
            "It goes."),
    RENBAN_SUPPORT(
            MEDIUM,
            2.5,
            Basis.CLUE,
            "renban support",
            "a candidate with which the other cells of a renban cannot make a run",
            "It goes."),
    ARROW_SUPPORT(
            MEDIUM,
            2.5,
            Basis.CLUE,
            "arrow support",
            "a candidate with which an arrow cannot add up to its circle",
            "It goes."),
    CLUE_SUPPORT(
            MEDIUM,
            2.5,
            Basis.CLUE,
            "clue support",
            "a candidate with which the other cells of a clue cannot meet it",
            "It goes."),
    POINTING(
            MEDIUM,
            2.6,
            Basis.SUDOKU,
            "pointing",
            "a digit whose places in a box all lie in one line",
            "It leaves the rest of that line."),
    RULE_OF_45(
            MEDIUM,
            2.7,
            Basis.CLUE,
            "rule of 45",
            "houses whose clues add up all their cells but one",
            "The total of the houses gives that cell."),
    CLAIMING(
            MEDIUM,
            2.8,
            Basis.SUDOKU,
            "claiming",
            "a digit whose places in a line all lie in one box",
            "It leaves the rest of that box."),
    REQUIRED_DIGIT(
            MEDIUM,
            2.8,
            Basis.CLUE,
            "required digit",
            "a digit that a clue must hold somewhere",
            "It leaves each cell that sees all its places in the clue."),
    COMMON_PEER(
            MEDIUM,
            2.9,
            Basis.CLUE,
            "common peer",
            "a cell that a variant's rule lets see every place that a house has for a digit",
            "The cell loses that digit."),
    SANDWICH_SUPPORT(
            MEDIUM,
            2.9,
            Basis.CLUE,
            "sandwich support",
            "the ends and the fillings that a sandwich's candidates allow",
            "A candidate that none of them uses goes."),
    HIDDEN_HOUSE(
            HARD,
            3.0,
            Basis.CLUE,
            "hidden house",
            "cells that hold each digit once, though nobody outlined them",
            "They are what is left of some lines without the regions inside, and work as any house does."),
    NAKED_PAIR(
            HARD,
            3.0,
            Basis.SUDOKU,
            "naked pair",
            "two cells of a house with only two candidates between them",
            "Those digits leave its other cells."),
    LAW_OF_LEFTOVERS(
            HARD,
            3.2,
            Basis.CLUE,
            "law of leftovers",
            "lines and regions that cover nearly the same cells",
            "The cells that are only in the lines hold the same digits as those that are only in the regions."),
    HIDDEN_PAIR(
            HARD,
            3.4,
            Basis.SUDOKU,
            "hidden pair",
            "two digits with only two places between them in a house",
            "Those cells hold nothing else."),
    RULE_OF_45_SUM(
            HARD,
            3.5,
            Basis.CLUE,
            "rule of 45 for several cells",
            "houses whose clues add up all but a few of their cells",
            "A candidate that does not fit the total of those few goes."),
    INNIE_OUTIE(
            HARD,
            3.6,
            Basis.CLUE,
            "innie-outie difference",
            "houses whose clues leave out a few cells and stick out by a few",
            "The totals give the difference between the two, and a candidate that does not fit it goes."),
    HOUSE_TOTALS(
            HARD,
            3.6,
            Basis.CLUE,
            "bound on shared totals",
            "sums that run through the same house",
            "Their cells there all differ, which gives them a least and a greatest total."),
    NAKED_TRIPLE(
            HARD,
            3.6,
            Basis.SUDOKU,
            "naked triple",
            "three cells of a house with only three candidates among them",
            "Those digits leave its other cells."),
    STARVED_HOUSE(
            HARD,
            3.7,
            Basis.CLUE,
            "starved house",
            "a candidate that, through one clue, would leave a house no place for a digit",
            "It goes."),
    STARVED_CELL(
            HARD,
            3.8,
            Basis.CLUE,
            "starved cell",
            "a candidate that, through one clue, would take what another cell needs",
            "It goes."),
    HIDDEN_TRIPLE(
            HARD,
            4.0,
            Basis.SUDOKU,
            "hidden triple",
            "three digits with only three places among them in a house",
            "Those cells hold nothing else."),
    NAKED_QUAD(
            HARD,
            5.0,
            Basis.SUDOKU,
            "naked quad",
            "four cells of a house with only four candidates among them",
            "Those digits leave its other cells."),
    HIDDEN_QUAD(
            HARD,
            5.4,
            Basis.SUDOKU,
            "hidden quad",
            "four digits with only four places among them in a house",
            "Those cells hold nothing else."),
    CROWDED_DIGIT(
            HARD,
            5.4,
            Basis.SHESTOKU,
            "crowded digit",
            "a digit that so many numbers share that they have just enough room to stay apart",
            "Each group of connected hexagons then takes one of them."),
    X_WING(
            EXPERT,
            3.2,
            Basis.SUDOKU,
            "X-Wing",
            "a digit whose places in two lines lie in only two lines across",
            "It leaves the rest of the lines across."),
    SWORDFISH(
            EXPERT,
            3.8,
            Basis.SUDOKU,
            "Swordfish",
            "a digit whose places in three lines lie in only three lines across",
            "It leaves the rest of the lines across."),
    SKYSCRAPER(
            EXPERT,
            4.0,
            Basis.SUDOKU,
            "skyscraper",
            "a digit with two places in each of two parallel lines, one of each level with the other",
            "One of the far two holds it, so it leaves the cells that see both."),
    KITE(
            EXPERT,
            4.1,
            Basis.SUDOKU,
            "two-string kite",
            "a digit with two places in a row and two in a column, one of each in the same box",
            "One of the far two holds it, so it leaves the cells that see both."),
    TURBOT_FISH(
            EXPERT,
            4.2,
            Basis.SUDOKU,
            "turbot fish",
            "a digit with two places in each of two houses, where one of each see each other",
            "One of the far two holds it, so it leaves the cells that see both."),
    XY_WING(
            EXPERT,
            4.2,
            Basis.SUDOKU,
            "XY-Wing",
            "a cell with two candidates, each of which would force the same digit into a cell that it sees",
            "That digit leaves the cells that see both wings."),
    XYZ_WING(
            EXPERT,
            4.4,
            Basis.SUDOKU,
            "XYZ-Wing",
            "a cell with three candidates that sees two cells with two of them each",
            "The digit that all three share leaves the cells that see all three."),
    W_WING(
            EXPERT,
            4.4,
            Basis.SUDOKU,
            "W-Wing",
            "two cells with the same two candidates that, between them, see a house's places for one of those",
            "One of them holds the other digit, which leaves the cells that see both."),
    JELLYFISH(
            EXPERT,
            5.2,
            Basis.SUDOKU,
            "Jellyfish",
            "a digit whose places in four lines lie in only four lines across",
            "It leaves the rest of the lines across."),
    COLOURING(
            EXPERT,
            6.5,
            Basis.SUDOKU,
            "colouring",
            "a digit with two places in each of several houses that join up",
            "Those places take two colours in turn, and a cell that sees both loses the digit."),
    X_CHAIN(
            EXPERT,
            6.5,
            Basis.SUDOKU,
            "X-chain",
            "a candidate that refutes itself through the places of one digit",
            "It goes."),
    XY_CHAIN(
            EXPERT,
            6.8,
            Basis.SUDOKU,
            "XY-chain",
            "a candidate that refutes itself through cells with two candidates",
            "It goes."),
    ALTERNATING_CHAIN(
            EXPERT,
            7.0,
            Basis.SUDOKU,
            "alternating chain",
            "a candidate that refutes itself through both cells and houses",
            "It goes."),
    CLUE_CHAIN(
            EXPERT,
            7.0,
            Basis.CLUE,
            "chain through clues",
            "a candidate that refutes itself through a few clues",
            "It goes."),
    FINNED_FISH(
            EXTREME,
            4.5,
            Basis.SUDOKU,
            "finned fish",
            "an X-Wing or a larger fish that a few stray places in one box spoil",
            "The digit leaves the cells that the fish would clear and that see all those places."),
    EMPTY_RECTANGLE(
            EXTREME,
            4.6,
            Basis.SUDOKU,
            "empty rectangle",
            "a digit that a box confines to one row and one column, and that has two places in another line",
            "A cell that sees the box along one arm and that line's far place loses it."),
    GROUPED_CHAIN(
            EXTREME,
            7.0,
            Basis.SUDOKU,
            "grouped chain",
            "a chain in which a digit is at some point confined to a few cells in line",
            "The group acts as one cell, and the candidate that refutes itself goes."),
    ALS_XZ(
            EXTREME,
            7.5,
            Basis.SUDOKU,
            "ALS-XZ",
            "two sets of cells, each with one candidate more than it has cells, that cannot both hold some digit",
            "Another digit of both is then in one of them, and leaves the cells that see all its places."),
    FORCING_CHAIN(
            EXTREME, 7.0, Basis.SUDOKU, "forcing chain", "a candidate that refutes itself by a long chain", "It goes."),
    CELL_FORCING_CHAIN(
            EXTREME,
            8.0,
            Basis.SUDOKU,
            "cell forcing chain",
            "a cell whose candidates all lead to the same result",
            "The result holds, whichever is right."),
    HOUSE_FORCING_CHAIN(
            EXTREME,
            8.0,
            Basis.SUDOKU,
            "house forcing chain",
            "a digit whose places in a house all lead to the same result",
            "The result holds, whichever is right."),
    DYNAMIC_FORCING_CHAIN(
            EXTREME,
            8.5,
            Basis.SUDOKU,
            "dynamic forcing chain",
            "a candidate whose consequences, taken together, end in a contradiction",
            "It goes."),
    TRIAL(
            EXTREME,
            8.0,
            Basis.SUDOKU,
            "trial",
            "the cell with the fewest candidates, since nothing is forced",
            "The step takes a value that leads to a solution, and proves nothing.");

    private enum Basis {
        SUDOKU,
        CLUE,
        SHESTOKU
    }

    private final Difficulty tier;
    private final double rating;
    private final Basis basis;
    private final String noun;
    private final String sign;
    private final String result;

    Technique(Difficulty tier, double rating, Basis basis, String noun, String sign, String result) {
        this.noun = noun;
        this.sign = sign;
        this.result = result;
        this.tier = tier;
        this.rating = rating;
        this.basis = basis;
    }

    public Difficulty tier() {
        return tier;
    }

    /** The rating of its plainest case. A hidden single in a line and a long chain rate higher. */
    public double rating() {
        return rating;
    }

    /** Its name in running text. */
    public String noun() {
        return noun;
    }

    /** What to look for, as a sentence that gives no digit away. */
    public String nudge() {
        return "Look for " + sign + ".";
    }

    public String description() {
        return nudge() + " " + result;
    }

    /** Whether it reasons from a variant's rule, and so never occurs in a classic. */
    public boolean needsClue() {
        return basis != Basis.SUDOKU;
    }

    /** Whether only the lessons of a Shestoku use it. */
    public boolean isShestokuOnly() {
        return basis == Basis.SHESTOKU;
    }

    @Override
    public List<String> aliases() {
        return switch (this) {
            case KITE -> List.of("two-string-kite", "2-string-kite");
            case XY_WING -> List.of("y-wing");
            case COLOURING -> List.of("coloring", "simple-colouring", "simple-coloring");
            case ALTERNATING_CHAIN -> List.of("chain", "aic");
            default -> List.of();
        };
    }
}
