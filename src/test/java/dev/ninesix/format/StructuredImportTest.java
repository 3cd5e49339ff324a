package dev.ninesix.format;

import static dev.ninesix.format.Samples.FIRST;
import static dev.ninesix.format.Samples.SECOND;
import static dev.ninesix.format.Samples.grids;
import static dev.ninesix.format.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StructuredImportTest {
    private static final String ZEROS = FIRST.replace('.', '0');

    private static String json(String text) {
        return text.replace('\'', '"')
                .replace("$1", FIRST)
                .replace("$2", SECOND)
                .replace("$N", String.join(",", ZEROS.split("")));
    }

    private static void assertRefused(String text, ImportLimits limits, Fault reason, String message) {
        assertThatThrownBy(() -> Samples.readAll(text, limits))
                .isInstanceOfSatisfying(
                        Refusal.class, fault -> assertThat(fault.fault()).isEqualTo(reason))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'givens':[$N]},{'givens':'$2','id':'x','difficulty':'easy'}]",
                "{'index':0,'puzzle':{'givens':'$1'}}\r\n{'index':1,'puzzle':{'givens':'$2'}}\r\n",
                "{\n 'puzzles': [\n  {'givens':'$1'},\n  {'givens':'$2'}\n ],\n 'warnings': []\n}",
                "{'items':[{'givens':'$1'},{'givens':'$2'}],'nextCursor':'abc'}",
                "['$1','$2']",
                "[\n[$N],\n'$2']",
                "Saved on Friday\n{'givens':'$1'}{'puzzle':'$2'}",
                "{'givens':'$1'}\n$2"
            })
    void theServicesOwnJsonIsReadInEveryWrapping(String text) {
        assertThat(grids(read(json(text)))).containsExactly(FIRST, SECOND);
    }

    @Test
    void aFailedItemOfABatchIsWarnedOf() {
        assertThat(read(json("{'givens':'$1'}\n{'index':1,'problem':{'status':422}}"))
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("line 2:");
    }

    @Test
    void aFaultInJsonNamesItsLineAndItsField() {
        assertRefused(
                json("{'size':4}\n[\n{'size':4},\n{'constraints':[{'kind':'cage','cells':['R0C1']}]}]"),
                Samples.DEFAULT_LIMITS,
                Fault.INVALID_PUZZLE,
                "line 4: \"R0C1\" is outside");
        assertRefused(
                json("{'size':4\n},{\n'size':}"),
                Samples.DEFAULT_LIMITS,
                Fault.UNREADABLE_REQUEST,
                "line 3: the JSON cannot be read");
        assertRefused(
                json("{'puzzle':'$1','constraints':[]}"),
                Samples.DEFAULT_LIMITS,
                Fault.UNREADABLE_REQUEST,
                "unknown field \"constraints\"");
        assertRefused(json("['$1','soon']"), Samples.DEFAULT_LIMITS, Fault.UNREADABLE_REQUEST, "\"soon\" is no puzzle");
    }

    @Test
    void limitsBoundEachPuzzleAndTheirNumberButNotTheList() {
        ImportLimits limits = new ImportLimits(50, 1000, 1, 1);
        String list = "[" + String.join(",", Collections.nCopies(50, json("{'givens':'$1'}"))) + "]";
        assertThat(Samples.readAll(list, limits).puzzles()).hasSize(50);
        assertRefused(list + "\n" + FIRST, limits, Fault.TOO_LARGE, "line 2: a file may hold 50 puzzles");
        assertRefused(
                json("{'pool':[" + "1,".repeat(1000) + "1]}"), limits, Fault.TOO_LARGE, "more than 1000 characters");
        assertRefused("x".repeat(1001), limits, Fault.TOO_LARGE, "longer than 1000");
        assertRefused(Samples.fpuzzles("'antiking':true,'antiknight':true"), limits, Fault.TOO_LARGE, "1 constraints");
    }

    @Test
    void anOpenSudokuCollectionIsRead() {
        String xml =
                "<?xml version='1.0' encoding='UTF-16'?>\n<opensudoku><name>A &amp; B</name><game data='%s'/><game data='%s'/></opensudoku>"
                        .formatted(ZEROS, SECOND);
        assertThat(grids(read(xml))).containsExactly(FIRST, SECOND);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1;1,2,|", "2;6||", "3;6|", "4;6|0|", "5;6|0|2|"})
    void aSavedGameGivesItsGivensAndNotThePlayersEntries(int version, String notes) {
        String cells = FIRST.chars()
                .mapToObj(c -> c == '.' ? "5|" + notes + "1|" : (char) c + "|" + notes + "0|")
                .collect(Collectors.joining());
        for (String lineBreak : List.of("\n", "&#10;")) {
            String xml =
                    "<opensudoku version='2'><folder name='a'><game state='0' data='version: %d%s%s'/></folder></opensudoku>"
                            .formatted(version, lineBreak, cells);
            assertThat(grids(read(xml))).containsExactly(FIRST);
        }
    }

    @Test
    void xmlHasNoDtdAndNoEntities() {
        String body = "<opensudoku><game data='&grid;'/></opensudoku>";
        assertRefused(
                "<?xml version='1.0'?>\n<!DOCTYPE opensudoku [<!ENTITY grid '" + ZEROS + "'>]>" + body,
                Samples.DEFAULT_LIMITS,
                Fault.UNREADABLE_REQUEST,
                "line 2: XML with a DOCTYPE");
        assertRefused(body, Samples.DEFAULT_LIMITS, Fault.UNREADABLE_REQUEST, "line 1: the XML cannot be read");
    }

    @Test
    void aFaultInXmlNamesItsLine() {
        assertRefused(
                "\n<opensudoku>\n<game data='123'/></opensudoku>",
                Samples.DEFAULT_LIMITS,
                Fault.INVALID_PUZZLE,
                "line 3: a game has 81 cells");
        assertRefused("<?xml version='1.0'?><svg/>", Samples.DEFAULT_LIMITS, Fault.UNREADABLE_REQUEST, "\"svg\"");
    }
}
