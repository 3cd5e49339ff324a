package dev.ninesix.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.language.Language;
import dev.ninesix.play.Engine;
import dev.ninesix.play.Walkthrough;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Theme;
import dev.ninesix.testing.English;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the kinds in which a setter writes a rule mean, and what they refuse. */
class GeneralKindsTest {
    private static final String CORNER = "'cells':['R1C1','R1C2']";
    private static final String TOTALS = "'constraints':[{'kind':'sum',#,'sum':3},{'kind':'sum',#,'sum':7}]";

    /** Each ordered pair of digits in two cells of a box stands in 24 of the 288 grids of size 4. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "'kind':'any-of'," + TOTALS + "; 4",
                "'kind':'all-of'," + TOTALS + "; 0",
                "'kind':'any-of','constraints':[{'kind':'all-of'," + TOTALS + "},{'kind':'thermo',#}]; 6",
                "'kind':'pattern',#,'pattern':'1[2-4]'; 3",
                "'kind':'pattern','cells':['R1C1','R1C2','R1C1'],'pattern':'1.2|2.2'; 3",
                "'kind':'automaton',#,'states':3,'moves':[[0,1,1],[0,1,2],[1,2,0],[2,3,0]],'start':[0],'accept':[0]; 2",
                "'kind':'weighted-sum',#,'weights':[2,-1],'sum':0; 2",
                "'kind':'weighted-sum',#,'weights':[1,-1],'sum':-3; 1",
                "'kind':'product',#,'value':6; 2",
                "'kind':'count',#,'digits':[1,2],'value':1; 8",
                "'kind':'count',#,'digits':[1,2],'value':0; 2",
                "'kind':'sum-line',#,'sum':3; 2",
                "'kind':'counting-circles','cells':['R1C1']; 3",
                "'kind':'different-digits','cells':['R1C1','R1C2','R1C3']; 3",
                "'kind':'decoration','text':'For Ann'; 12"
            })
    void aClueLeavesSoManyPairsOfDigits(String clue, int pairs) {
        assertThat(Engine.solve(with(clue), 1000, Budget.standard()).count()).isEqualTo(24 * pairs);
    }

    @Test
    void theSettersSentenceIsQuotedInConflictsHintsAndCaptions() {
        String text = "These {0} multiply to <b>2</b>.";
        Puzzle puzzle = with("'kind':'product',#,'value':2,'text':'" + text + "'");

        assertThat(English.of(puzzle.conflicts(puzzle.givens().with(new Cell(0), 3))
                        .listed()
                        .getFirst()
                        .message()))
                .contains(text);
        assertThat(English.explanation(Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard())
                        .steps()
                        .getFirst()))
                .contains(text);
        assertThat(Picture.plain(puzzle, puzzle.givens(), Theme.PRINT, false, Language.ENGLISH)
                        .rules())
                .contains("(A) " + text);
    }

    @Test
    void whatAPatternRulesOutByPlaceIsOneStep() {
        Puzzle puzzle = with("'kind':'pattern','cells':['R1C1','R1C2','R2C3','R3C3','R4C4'],'pattern':'[13][24]...'");

        assertThat(Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard())
                        .steps()
                        .getFirst())
                .extracting(English::explanation)
                .asString()
                .contains("R1C1 is 1 or 3", "R1C2 is 2 or 4")
                .doesNotContain("no way");
    }

    @Test
    void circlesThatNeedEveryDigitAreSolvedByTheirHouses() {
        SquareGrid grid = SquareGrid.of(9);
        Board solution = Engine.solve(new Puzzle(NamedRules.UNNAMED, grid, List.of()), 1, Budget.standard())
                .solution();
        List<Cell> circles = grid.cells().stream()
                .filter(cell -> grid.row(cell) < solution.get(cell))
                .toList();
        Puzzle puzzle = new Puzzle(NamedRules.UNNAMED, grid, List.of(new CountingCircles(circles)));

        assertThat(circles).hasSize(45);
        assertThat(Engine.solve(puzzle, 2, Budget.of(50_000)).outcome()).isEqualTo(Outcome.MULTIPLE);
    }

    @Test
    void aChoiceBlamesNothingWhileOneOfItsCluesMayHold() {
        Puzzle puzzle = with("'kind':'any-of'," + TOTALS);

        assertThat(puzzle.conflicts(puzzle.givens().with(new Cell(0), 4)).blamed())
                .isEmpty();
        assertThat(puzzle.conflicts(puzzle.givens().with(new Cell(0), 4).with(new Cell(1), 1))
                        .blamed())
                .isEqualTo(Cell.listOf(0, 1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "'kind':'pattern',#,'pattern':'((1{99}){99}){99}'; /pattern; 300 digits and classes",
                "'kind':'pattern',#,'pattern':'.*1.{20}'; ``; 10000 states",
                "'kind':'pattern',#,'pattern':'*1'; /pattern; cannot be read",
                "'kind':'pattern',#,'pattern':'(12'; /pattern; not closed",
                "'kind':'pattern',#,'pattern':'15'; /pattern; from 1 to 4, not 5",
                "'kind':'automaton',#,'states':1,'moves':[[0,1,1]],'start':[0],'accept':[0]; /moves/0; from 0 to 0",
                "'kind':'automaton',#,'states':1,'moves':[[0,1]],'start':[0],'accept':[0]; /moves/0; three numbers",
                "'kind':'weighted-sum',#,'weights':[1],'sum':1; /weights; each of the 2 cells",
                "'kind':'any-of','constraints':[]; /constraints; at least one",
                "'kind':'any-of','constraints':[{'kind':'anti-knight'}]; /constraints/0/kind; clues with cells",
                "'kind':'product',#,'value':2,'text':'a\\u0000b'; /text; printable",
                "'kind':'decoration','marks':[{'shape':'white-dot','cells':['R1C1']}]; /marks/0/cells; 2 cells",
                "'kind':'decoration'; /marks; marks or text"
            })
    void aRefusalNamesItsCause(String clue, String pointer, String cause) {
        assertThatThrownBy(() -> with(clue))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.pointer()).isEqualTo("/constraints/0" + pointer));
    }

    @Test
    void nestingHasALimit() {
        IntFunction<String> nested =
                depth -> "'kind':'any-of','constraints':[{".repeat(depth) + "'kind':'thermo',#" + "}]".repeat(depth);

        assertThat(Engine.solve(with(nested.apply(8)), 1000, Budget.standard()).count())
                .isEqualTo(144);
        assertThatThrownBy(() -> with(nested.apply(9))).hasMessageContaining("nest 8 deep");
    }

    @Property(tries = 1500, seed = "1")
    void anyTextIsRefusedOrMatchesAsJavaWould(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        List<String> tokens = List.of(
                "1", "2", "3", ".", ".", "[12]", "[^2]", "[2-4]", "(", ")", "|", "*", "+", "?", "{2}", "{0,2}", "{1,}",
                "{2,1}", "[", "{99}");
        String text = Stream.generate(() -> chance.pick(tokens))
                .limit(chance.between(1, 8))
                .collect(Collectors.joining());
        Puzzle puzzle;
        try {
            puzzle = with("'kind':'pattern','cells':['R1C1','R2C3','R3C2'],'pattern':'" + text + "'");
        } catch (Refusal refusal) {
            assertThat(refusal.detail()).containsAnyOf("pattern", "states");
            return;
        }
        for (int digits = 0; digits < 64; digits++) {
            Board board = puzzle.givens()
                    .with(new Cell(0), 1 + digits / 16)
                    .with(new Cell(6), 1 + digits / 4 % 4)
                    .with(new Cell(9), 1 + digits % 4);
            assertThat(puzzle.conflicts(board).isEmpty())
                    .as(text)
                    .isEqualTo(Pattern.matches(text, "" + board.get(0) + board.get(6) + board.get(9)));
        }
    }

    private static Puzzle with(String clue) {
        return read("{'size':4,'constraints':[{" + clue.replace("#", CORNER) + "}]}");
    }

    private static Puzzle read(String json) {
        return DocumentReader.unlimited()
                .puzzle(Field.parse(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }
}
