package dev.ninesix.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.logic.clue.ClueIndex;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each kind means, by one board that breaks it and one that comes close, and which fields it refuses. */
class FurtherCluesTest {
    private static final String ROW = "['R1C1','R1C2','R1C3','R1C4','R1C5','R1C6','R1C7','R1C8','R1C9']";

    /** A board is its first rows, and AB stands for the first two cells of row 1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        sum | 'cells':ABC,'sum':9 | 135 | 45 | R1C1 R1C2
        little-killer | 'cells':['R1C2','R2C1'],'sum':5 | .2.......3 | .2.......4 | R1C2 R2C1
        equal-sums | 'groups':[AB,['R1C2','R2C4']] | 12..........1 | 12..........3 | R1C1 R2C4
        region-sum | 'cells':['R1C2','R1C3','R1C4'] | .123 | .124 | R1C2 R1C3 R1C4
        zipper | 'cells':ABC | 132 | 142 | R1C1 R1C2 R1C3
        double-arrow | 'cells':ABC | 132 | 142 | R1C1 R1C2 R1C3
        pill-arrow | 'groups':[AB,['R1C3','R1C4']] | 1248 | 2148 | R1C1 R1C2 R1C3 R1C4
        x-sum | 'cells':ROW,'sum':9 | 3159 | 3169 | R1C1 R1C2 R1C3
        skyscraper | 'cells':ROW,'value':2 | 519 | 5691 | R1C1 R1C2 R1C3
        numbered-room | 'cells':ROW,'value':7 | 317 | 3187 | R1C1 R1C3
        difference | 'cells':AB,'value':3 | 52 | 53 | R1C1 R1C2
        ratio | 'cells':AB,'value':3 | 26 | 24 | R1C1 R1C2
        all-white-dots-given | | 24 | 23 | R1C1 R1C2
        all-black-dots-given | | 23 | 24 | R1C1 R1C2
        greater-than | 'cells':AB | 21 | 12 | R1C1 R1C2
        maximum | 'cells':AB | 231 | 235 | R1C2 R1C3
        minimum | 'cells':AB | 325 | 321 | R1C2 R1C3
        clone | 'groups':[['R1C1'],['R2C4']] | 1...........1 | 1...........2 | R1C1 R2C4
        pair-table | 'cells':AB,'allowed':[[1,2]] | 12 | 21 | R1C1 R1C2
        gap-line | 'cells':ABC,'value':4 | 159 | 158 | R1C2 R1C3
        slow-thermo | 'cells':['R1C3','R2C4'] | ..2.........2 | ..2.........1 | R1C3 R2C4
        parity-line | 'cells':ABC | 123 | 124 | R1C2 R1C3
        entropic | 'cells':ABC | 347 | 341 | R1C1 R1C3
        entropic | 'cells':['R1C1','R1C2','R1C1'] | .4 | 14 | R1C1
        modular | 'cells':ABC | 123 | 124 | R1C1 R1C3
        nabner | 'cells':ABC | 153 | 152 | R1C1 R1C3
        between | 'cells':ABC | 123 | 132 | R1C1 R1C2 R1C3
        lockout | 'cells':ABC | 216 | 215 | R1C1 R1C3
        quadruple | 'cells':['R1C1','R1C2','R2C1','R2C2'],'digits':[1,2,3] | 19 | 89 | R1C1 R1C2
        contains | 'cells':ABC,'digits':[1,2] | 19 | 89 | R1C1 R1C2
        candidates | 'cells':AB,'digits':[1,2] | 12 | 13 | R1C2
        row-index | 'cells':['R1C1'] | 2........1 | 2........3 | R1C1 R2C1
        column-index | 'cells':['R1C1'] | 3.1 | 3.2 | R1C1 R1C3
        disjoint-groups | | 1............1 | 1.............................1 | R1C1 R4C4
        """)
    void blamesTheCellsThatShowTheFault(String kind, String fields, String kept, String broken, String blamed) {
        Puzzle puzzle = puzzle(9, kind, fields);
        assertThat(puzzle.conflicts(board(kept)).listed()).isEmpty();
        assertThat(String.join(
                        " ",
                        PuzzleDocument.names(puzzle.conflicts(board(broken)).blamed(), puzzle.geometry())))
                .isEqualTo(blamed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        9 | little-killer | 'cells':['R1C1','R2C2'],'sum':5 | /cells
        9 | x-sum | 'cells':ABC,'sum':5 | /cells
        9 | x-sum | 'cells':ROW | /sum
        9 | sum | 'cells':AB,'sum':0 | /sum
        9 | clone | 'groups':[AB,['R5C5']] | /groups/1
        9 | clone | 'groups':[AB] | /groups
        9 | equal-sums | 'groups':[AB,[]] | /groups/1
        9 | equal-sums | 'groups':[AB,['R5C5','R5C5']] | /groups/1/1
        9 | equal-sums | 'cells':AB,'groups':[AB,ABC] | /cells
        9 | quadruple | 'cells':['R1C1','R1C2','R2C1','R2C2'],'digits':[1,2,3,4,5] | /digits
        9 | quadruple | 'cells':['R1C1','R1C2','R1C3','R1C4'],'digits':[1] | /cells
        9 | contains | 'cells':AB,'digits':[1,10] | /digits/1
        9 | candidates | 'cells':AB | /digits
        8 | entropic | 'cells':ABC | /kind
        12 | pill-arrow | 'groups':[AB,['R1C3']] | /kind
        9 | pill-arrow | 'groups':[['R1C2','R1C1'],['R1C3']] | /groups/0
        9 | pill-arrow | 'groups':[AB,ABC] | /groups/1
        9 | pair-table | 'cells':AB,'allowed':[MANY[1,2]] | /allowed
        9 | pair-table | 'cells':AB,'allowed':[[1,2,3]] | /allowed/0
        9 | difference | 'cells':AB | /value
        9 | numbered-room | 'cells':ROW,'value':10 | /value
        9 | nabner | 'cells':['R1C1','R1C2','R1C1'] | /cells/2
        9 | white-dot | 'cells':AB,'value':2 | /value
        """)
    void refusesAtTheField(int size, String kind, String fields, String pointer) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> puzzle(size, kind, fields))
                .extracting(Refusal::pointer)
                .isEqualTo("/constraints/0" + pointer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        sum | 'cells':AB,'sum':2147483647
        x-sum | 'cells':ROW,'sum':2
        x-sum | 'cells':ROW,'sum':2147483647
        skyscraper | 'cells':ROW,'value':10
        ratio | 'cells':AB,'value':2147483647
        nabner | 'cells':ROW
        contains | 'cells':AB,'digits':[1,2,3]
        contains | 'cells':ROW,'digits':[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]
        equal-sums | 'groups':[AB,ABC]
        pill-arrow | 'groups':[AB,['R1C4']]
        modular | 'cells':['R1C1','R1C2','R1C1']
        """)
    void whatIsImpossibleIsUnsolvable(String kind, String fields) {
        assertThat(Engine.solve(puzzle(9, kind, fields), 2, Budget.of(100_000)).outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        little-killer | 'cells':['R1C3','R2C2','R3C1'],'sum':6 | R1C1 R1C2 R2C1 R2C3 R3C2 R3C3 | 39
        x-sum | 'cells':ROW,'sum':25 | R1C6 R1C7 R1C8 R1C9 | 20
        region-sum | 'cells':['R1C1','R1C2','R2C2','R2C3','R1C3','R1C4','R1C5'] | R1C4 R1C5 R2C1 R3C1 R3C2 R3C3 | 45
        """)
    void totalsTakePartInThe45Rule(String kind, String fields, String left, int total) {
        Puzzle puzzle = puzzle(9, kind, fields);
        assertThat(new ClueIndex(new Topology(Network.of(puzzle))).remainders()).anySatisfy(remainder -> {
            assertThat(PuzzleDocument.names(Cell.listOf(remainder.sum().cells), puzzle.geometry()))
                    .containsExactly(left.split(" "));
            assertThat(remainder.sum().total).isEqualTo(total);
        });
    }

    private static Puzzle puzzle(int size, String kind, String fields) {
        String json = "{'type':'custom','size':" + size + ",'constraints':[{'kind':'" + kind + "'"
                + (fields == null ? "" : "," + fields) + "}]}";
        json = json.replace("ROW", ROW)
                .replace("ABC", "['R1C1','R1C2','R1C3']")
                .replace("AB", "['R1C1','R1C2']")
                .replace("MANY", "[1,1],".repeat(256));
        return DocumentReader.unlimited()
                .puzzle(Field.parse(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    private static Board board(String rows) {
        return Board.of(Arrays.copyOf(
                rows.chars().map(c -> Math.max(0, c - '0')).toArray(), 81));
    }
}
