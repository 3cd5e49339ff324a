package dev.ninesix.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.model.Technique;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Candidates in, candidates out, for each technique that every sudoku has. */
class SudokuTechniquesTest {
    private final Position position = new Position();

    @Test
    void noTechniqueFindsAnythingOnAnEmptyGrid() {
        for (Technique technique : Technique.values()) {
            assertThat(position.after(technique)).as(technique.slug()).isEmpty();
        }
    }

    @Test
    void aHiddenSingleIsTheOnlyPlaceInAHouse() {
        position.confine("5", "box 1", "R2C3");
        assertThat(position.after(Technique.HIDDEN_SINGLE)).isEqualTo("R2C3=5");
    }

    @Test
    void aNakedSingleIsTheOnlyDigitOfACell() {
        position.only("R9C9", "7");
        assertThat(position.after(Technique.NAKED_SINGLE)).isEqualTo("R9C9=7");
    }

    @Test
    void pointingClearsTheRestOfALine() {
        position.confine("5", "box 1", "R1C1 R1C2");
        assertThat(position.after(Technique.POINTING)).isEqualTo("R1C4-5 R1C5-5 R1C6-5 R1C7-5 R1C8-5 R1C9-5");
    }

    @Test
    void claimingClearsTheRestOfABox() {
        position.confine("5", "row 1", "R1C1 R1C2");
        assertThat(position.after(Technique.CLAIMING)).isEqualTo("R2C1-5 R2C2-5 R2C3-5 R3C1-5 R3C2-5 R3C3-5");
    }

    @Test
    void aNakedPairTakesItsDigitsFromTheHouse() {
        position.confine("12", "row 1", "R1C1 R1C5 R1C9").only("R1C1 R1C5", "12");
        assertThat(position.after(Technique.NAKED_PAIR)).isEqualTo("R1C9-12");
    }

    @Test
    void aNakedTripleNeedsNoCellWithAllThree() {
        position.confine("123", "row 1", "R1C9")
                .only("R1C1", "12")
                .only("R1C4", "23")
                .only("R1C7", "13");
        assertThat(position.after(Technique.NAKED_TRIPLE)).isEqualTo("R1C9-123");
    }

    @Test
    void aNakedQuadTakesFourDigits() {
        position.confine("1234", "row 1", "R1C9").only("R1C1 R1C2", "123").only("R1C4 R1C7", "234");
        assertThat(position.after(Technique.NAKED_QUAD)).isEqualTo("R1C9-1234");
    }

    @Test
    void aHiddenPairClearsItsCells() {
        position.confine("12", "row 1", "R1C1 R1C5");
        assertThat(position.after(Technique.HIDDEN_PAIR)).isEqualTo("R1C1-3456789 R1C5-3456789");
    }

    @Test
    void aHiddenTripleClearsItsCells() {
        position.confine("123", "column 2", "R1C2 R5C2 R9C2");
        assertThat(position.after(Technique.HIDDEN_TRIPLE)).isEqualTo("R1C2-456789 R5C2-456789 R9C2-456789");
    }

    @Test
    void aHiddenQuadClearsItsCells() {
        position.confine("1234", "box 5", "R4C4 R4C6 R6C4 R6C6");
        assertThat(position.after(Technique.HIDDEN_QUAD)).isEqualTo("R4C4-56789 R4C6-56789 R6C4-56789 R6C6-56789");
    }

    @Test
    void anXWingClearsTwoColumns() {
        position.confine("5", "row 1", "R1C1 R1C5").confine("5", "row 4", "R4C1 R4C5");
        assertThat(position.after(Technique.X_WING)).isEqualTo(fiveLeaves(List.of(2, 3, 5, 6, 7, 8, 9), List.of(1, 5)));
    }

    @Test
    void aSwordfishClearsThreeRows() {
        position.confine("5", "column 1", "R1C1 R4C1")
                .confine("5", "column 4", "R4C4 R7C4")
                .confine("5", "column 7", "R1C7 R7C7");
        assertThat(position.after(Technique.SWORDFISH))
                .isEqualTo(fiveLeaves(List.of(1, 4, 7), List.of(2, 3, 5, 6, 8, 9)));
    }

    @Test
    void aJellyfishClearsFourColumns() {
        position.confine("5", "row 1", "R1C1 R1C4").confine("5", "row 3", "R3C4 R3C7");
        position.confine("5", "row 5", "R5C7 R5C2").confine("5", "row 8", "R8C2 R8C1");
        assertThat(position.after(Technique.JELLYFISH))
                .isEqualTo(fiveLeaves(List.of(2, 4, 6, 7, 9), List.of(1, 2, 4, 7)));
    }

    @Test
    void aSkyscraperClearsWhatSeesBothRoofs() {
        position.confine("5", "row 1", "R1C1 R1C5").confine("5", "row 4", "R4C1 R4C6");
        assertThat(position.after(Technique.SKYSCRAPER)).isEqualTo("R2C6-5 R3C6-5 R5C5-5 R6C5-5");
    }

    @Test
    void aKiteClearsWhereItsStringsCross() {
        position.confine("5", "row 1", "R1C2 R1C7").confine("5", "column 1", "R2C1 R8C1");
        assertThat(position.after(Technique.KITE)).isEqualTo("R8C7-5");
    }

    @Test
    void aTurbotFishJoinsALineAndABox() {
        position.confine("5", "row 9", "R9C1 R9C7").confine("5", "box 1", "R1C1 R2C3");
        assertThat(position.after(Technique.TURBOT_FISH)).isEqualTo("R2C7-5");
    }

    @Test
    void anXyWingClearsWhatSeesBothWings() {
        position.only("R1C1", "12").only("R1C5", "13").only("R5C1", "23");
        assertThat(position.after(Technique.XY_WING)).isEqualTo("R5C5-3");
    }

    @Test
    void anXyzWingClearsOnlyWhatSeesThePivotToo() {
        position.only("R1C1", "123").only("R1C5", "13").only("R2C2", "23");
        assertThat(position.after(Technique.XYZ_WING)).isEqualTo("R1C2-3 R1C3-3");
    }

    @Test
    void aWWingClearsTheDigitThatIsNotOnItsBridge() {
        position.only("R1C1 R5C5", "12").confine("1", "row 9", "R9C1 R9C5");
        assertThat(position.after(Technique.W_WING)).isEqualTo("R1C5-2 R5C1-2");
    }

    @Test
    void colouringClearsWhatSeesBothColours() {
        position.confine("5", "row 1", "R1C1 R1C5")
                .confine("5", "column 5", "R1C5 R5C5")
                .confine("5", "row 5", "R5C5 R5C2");
        assertThat(position.after(Technique.COLOURING)).isEqualTo("R2C2-5 R3C2-5 R4C1-5 R6C1-5");
    }

    @Test
    void anXChainFollowsOneDigit() {
        position.confine("5", "row 1", "R1C1 R1C4")
                .confine("5", "row 4", "R4C4 R4C7")
                .confine("5", "row 7", "R7C7 R7C2");
        assertThat(position.after(Technique.X_CHAIN)).isEqualTo("R2C2-5 R3C2-5 R8C1-5 R9C1-5");
    }

    @Test
    void anXyChainFollowsCellsWithTwoCandidates() {
        position.only("R1C1", "12")
                .only("R1C4", "23")
                .only("R4C4", "34")
                .only("R4C7", "45")
                .only("R7C7", "15");
        assertThat(position.after(Technique.XY_CHAIN)).isEqualTo("R1C7-1 R7C1-1");
    }

    @Test
    void anAlternatingChainMixesCellsAndHouses() {
        position.confine("1", "row 1", "R1C1 R1C4")
                .confine("2", "column 4", "R1C4 R5C4")
                .only("R5C8", "12");
        assertThat(position.after(Technique.ALTERNATING_CHAIN)).isEqualTo("R5C1-1");
    }

    @Test
    void aChainMayHaveTwelveLinksAndNoMore() {
        position.only("R1C1", "12")
                .only("R1C4", "23")
                .only("R4C4", "34")
                .only("R4C7", "45")
                .only("R7C7", "56");
        assertThat(position.only("R7C5", "16").after(Technique.XY_CHAIN)).isEqualTo("R1C5-1 R7C1-1");
        assertThat(position.only("R7C5", "67").only("R8C6", "17").after(Technique.XY_CHAIN))
                .isEmpty();
    }

    @Test
    void aFinnedFishClearsOnlyWhatSeesTheFin() {
        position.confine("5", "row 1", "R1C1 R1C5").confine("5", "row 4", "R4C1 R4C5 R4C6");

        assertThat(position.after(Technique.FINNED_FISH)).isEqualTo("R5C5-5 R6C5-5");
    }

    @Test
    void anEmptyRectangleTurnsACornerInABox() {
        position.confine("5", "box 1", "R1C2 R1C3 R2C1 R3C1").confine("5", "row 7", "R7C1 R7C8");

        assertThat(position.after(Technique.EMPTY_RECTANGLE)).isEqualTo("R1C8-5");
    }

    @Test
    void twoAlmostLockedSetsCannotBothHoldTheDigitThatJoinsThem() {
        position.only("R1C1", "12").only("R5C1", "134").only("R5C5", "234").only("R5C9", "34");

        assertThat(position.after(Technique.ALS_XZ)).isEqualTo("R1C5-2");
    }

    @Test
    void everyCandidateOfACellMayRuleOutTheSameOne() {
        position.only("R1C1", "123")
                .only("R1C5", "14")
                .only("R5C1", "24")
                .only("R2C2", "35")
                .only("R2C5", "45");

        assertThat(position.after(Technique.CELL_FORCING_CHAIN)).isEqualTo("R5C5-4");
    }

    private static String fiveLeaves(List<Integer> rows, List<Integer> columns) {
        return rows.stream()
                .flatMap(row -> columns.stream().map(column -> "R" + row + "C" + column + "-5"))
                .collect(Collectors.joining(" "));
    }
}
