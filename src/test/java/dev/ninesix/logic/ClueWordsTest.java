package dev.ninesix.logic;

import static dev.ninesix.logic.Position.cells;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Addition.Arrow;
import dev.ninesix.model.Addition.Sum;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Containing.Quadruple;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.Dot;
import dev.ninesix.model.EndedLine.Between;
import dev.ninesix.model.NegativeRule;
import dev.ninesix.model.PairLine.Whisper;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Sandwich;
import dev.ninesix.model.Skyscraper;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.model.Thermo;
import dev.ninesix.model.XSum;
import dev.ninesix.play.Walkthrough;
import dev.ninesix.testing.English;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A step on a clue gives the reason against each candidate, and leaves no search to the reader. */
class ClueWordsTest {
    @Test
    void aSumGivesItsBoundWithAnExample() {
        Position position = new Position(new Arrow(cells("R1C1 R1C2 R1C3 R1C4")));

        assertThat(position.explained(Technique.ARROW_RANGE))
                .startsWith(
                        "The digits along an arrow add up to the one in its circle. For the arrow from R1C1: R1C2 + R1C3"
                                + " + R1C4 = R1C1. 1 to 5 in R1C1 would be too low. R1C2, R1C3 and R1C4 make at least 6 (1+2+3). "
                                + "Cells that see each other differ. So R1C1 cannot be 1 to 5.");
    }

    @Test
    void aSumListsTheTotalsThatItsCandidatesMake() {
        Position position = new Position(new Sum(cells("R1C1 R2C4 R3C7 R4C2"), 19))
                .only("R1C1", "46")
                .only("R2C4", "13")
                .only("R3C7", "249")
                .only("R4C2", "34568");

        assertThat(position.explained(Technique.CLUE_SUPPORT))
                .startsWith(
                        "The digits of the sum add up to 19. For the sum of 19 at R1C1: R1C1 (4 or 6) + R2C4 (1 or 3) + "
                                + "R3C7 (2, 4 or 9) + R4C2 = 19. 4 in R4C2 would leave 15 for R1C1, R2C4 and R3C7, which can make "
                                + "only 7, 9, 11, 13, 14, 16 or 18. So R4C2 cannot be 4.");
    }

    @Test
    void aSkyscraperSaysHowManyWouldBeSeen() {
        Position position = new Position(new Skyscraper(Position.row(1), 3));

        assertThat(position.explained(Technique.CLUE_RANGE))
                .startsWith(
                        "The 3 outside row 1 sees three rising digits, so R1C1 is at most 7, and each next cell at most "
                                + "one more. So R1C1 cannot be 8 or 9. And R1C2 cannot be 9.");
    }

    @Test
    void anXSumGoesByItsFirstDigit() {
        Position position = new Position(new XSum(Position.row(1), 8)).given("R1C2", 1);

        assertThat(position.explained(Technique.CLUE_RANGE))
                .startsWith(
                        "By an x-sum, the first X digits of row 1 from R1C1 add up to 8, where X is the first of them, "
                                + "which for that total is 2 or 3. It has R1C2 (1). With 2 in R1C1, nothing fits. With 3 in R1C1, "
                                + "R1C3 can only be 4. So R1C1 can only be 3. And R1C3 can only be 4.");
    }

    @Test
    void aQuadrupleCountsCellsForItsDigits() {
        Position position =
                new Position(new Quadruple(cells("R1C1 R1C2 R2C1 R2C2"), List.of(2, 5, 8))).given("R1C1", 6);

        assertThat(position.explained(Technique.CLUE_RANGE))
                .startsWith(
                        "The quadruple at R1C1 has 2, 5 and 8 among its cells. That concerns R1C1 (6), R1C2, R2C1 and "
                                + "R2C2. 1, 3, 4, 7 or 9 in R1C2, R2C1 or R2C2 would leave too few cells for 2, 5 and 8. So R1C2, "
                                + "R2C1 and R2C2 can only be 2, 5 or 8.");
    }

    @Test
    void aThermometerSaysHowFarApartItsCellsAre() {
        Position position = new Position(new Thermo(cells("R1C1 R1C2 R1C3"))).given("R1C1", 4);

        assertThat(position.explained(Technique.PAIR_CONFLICT))
                .startsWith(
                        "R1C1 is 4. Digits rise along the thermometer from R1C1. R1C2 must be higher than R1C1. R1C3 "
                                + "must be at least 2 higher than R1C1. So R1C2 can only be 5 to 8. And R1C3 can only be 6 to 9.");
    }

    @Test
    void aBetweenLineSaysWhyItsEndsAreFarApart() {
        Position position = new Position(new Between(cells("R1C1 R1C2 R1C3 R1C4"))).given("R1C1", 5);

        assertThat(position.explained(Technique.PAIR_CONFLICT))
                .startsWith(
                        "R1C1 is 5. The digits along a between line lie strictly between those at its two ends. R1C4 "
                                + "must be at least 3 away from R1C1, since 2 cells of the line share a house and differ. So R1C4 "
                                + "cannot be 3, 4, 6 or 7.");
    }

    @Test
    void aDigitThatLiesInACageSaysWhatGoesWithIt() {
        Position position = new Position(new Cage(cells("R8C7 R9C7"), 10))
                .only("R1C7 R2C7 R3C7 R4C7 R5C7 R6C7 R7C7", "23456789")
                .only("R8C7 R9C7", "12346789");

        assertThat(position.explained(Technique.STARVED_HOUSE))
                .contains("With 1 in R8C7, R9C7 can only be 9. With 1 in R9C7, R8C7 can only be 9.");
    }

    @Test
    void aRuleOnOnePairBarsOnlyWhatThatPairDoes() {
        List<Constraint> rules = new ArrayList<>(List.of(new NegativeRule.AllDotsGiven()));
        int[] black = {1, 2, 4, 5, 33, 34};
        int[] white = {
            3, 4, 6, 7, 6, 12, 8, 9, 8, 14, 9, 15, 10, 11, 10, 16, 12, 13, 13, 14, 20, 26, 21, 22, 21, 27, 22, 23, 25,
            26, 26, 27, 30, 31, 34, 35
        };
        IntStream.range(0, black.length / 2)
                .forEach(i -> rules.add(new Dot.BlackDot(Cell.listOf(black[2 * i], black[2 * i + 1]))));
        IntStream.range(0, white.length / 2)
                .forEach(i -> rules.add(new Dot.WhiteDot(Cell.listOf(white[2 * i], white[2 * i + 1]))));
        Puzzle puzzle = new Puzzle(PuzzleType.KROPKI, SquareGrid.of(6), rules);

        assertThat(Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard())
                        .steps())
                .map(English::explanation)
                .filteredOn(step -> step.startsWith("R3C5 is 6.") && step.contains("Then R4C5"))
                .singleElement()
                .asString()
                .contains("Then R4C5 is 1, 2, 4 or 6.");
    }

    @Test
    void aRunOfDotsIsFollowedFromDotToDot() {
        Position position = new Position(
                        new Dot.WhiteDot(cells("R7C7 R8C7")),
                        new Dot.WhiteDot(cells("R8C7 R8C8")),
                        new Dot.BlackDot(cells("R8C7 R9C7")),
                        new Dot.WhiteDot(cells("R8C8 R9C8")))
                .only("R7C7", "13579")
                .only("R8C7", "2468")
                .only("R9C7", "12348")
                .only("R8C8", "13579")
                .only("R9C8", "2468");

        assertThat(position.explained(Technique.WHOLE_CLUE))
                .contains(
                        "1 in R7C7 fails. Adding 2 in R8C7 and 3 in R8C8 would leave nothing that fits R9C7 and R9C8.")
                .doesNotContain("no way to fill");
    }

    @Test
    void aBendNamesTheOnlyPartners() {
        Position position = new Position(new Whisper(cells("R1C1 R1C2 R1C3"))).only("R1C1 R1C2 R1C3", "12346789");

        assertThat(position.explained(Technique.TWO_PARTNERS))
                .startsWith(
                        "Digits next to each other on a whisper line differ by at least 5. R1C2 is joined to R1C1 and "
                                + "R1C3, which see each other, so it needs two different partners. 4 goes only with 9. 6 goes only"
                                + " with 1. So R1C2 cannot be 4 or 6.");
    }

    @Test
    void aSandwichFollowsAStruckCrustToTheOther() {
        Position position = new Position(new Sandwich(Position.row(1), 9))
                .given("R1C2", 4)
                .given("R1C3", 3)
                .given("R1C5", 2)
                .only("R1C1 R1C6 R1C9", "5678")
                .only("R1C4", "156")
                .only("R1C7", "5679")
                .only("R1C8", "89");

        assertThat(position.explained(Technique.SANDWICH_LENGTH))
                .startsWith(
                        "The sandwich of 9 in row 1 needs 2 or 3 cells between the 1 and the 9. It has R1C2 (4), R1C3 "
                                + "(3), R1C5 (2) and R1C8 (8 or 9). 9 in R1C8 would put the 1 in R1C4 or R1C5. But R1C5 cannot "
                                + "take it. With it in R1C4, the cells between would need 2+3+4, which they cannot hold. So R1C8 "
                                + "is 8.");
    }

    @Test
    void aCorneredDigitShowsWhatEachOfItsPlacesLeaves() {
        Position position = new Position(new Cage(cells("R1C2 R1C3 R1C4"), 11))
                .confine("3", "row 1", "R1C3 R1C4")
                .only("R1C2", "1256")
                .only("R1C3 R1C4", "12346");

        assertThat(position.explained(Technique.STARVED_HOUSE))
                .contains(
                        "With 3 in R1C3, R1C2 and R1C4 can only be 2+6. With 3 in R1C4, R1C2 and R1C3 can only be 2+6. So R1C2, R1C3 and R1C4 cannot be 1, 4 or 5.");
    }
}
