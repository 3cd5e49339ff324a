package dev.ninesix.format;

import static dev.ninesix.format.Samples.FIRST;
import static dev.ninesix.format.Samples.SECOND;
import static dev.ninesix.format.Samples.read;
import static dev.ninesix.format.Samples.rows;
import static dev.ninesix.format.Samples.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ninesix.model.Refusal;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files in which more than one grid goes to make a puzzle. */
class LayerImportTest {
    private static final String PUZZLE = "1..4..1..3..4..3";
    private static final String SOLUTION = "1234341223414123";
    private static final String REGIONS = "1112132233423444";
    private static final String CAGES = "aabbcddbceefgghf";

    private static final String MARKS = "12 3 " + "123456789 ".repeat(79);
    private static final String SUKAKU = "12......." + "..3......" + "123456789".repeat(79);
    private static final String PENCILLED = "{'givens':'.3" + ".".repeat(79)
            + "','constraints':[{'kind':'candidates','cells':['R1C1'],'digits':[1,2]}]}";

    private static String classic(String givens) {
        return "{'size':" + (int) Math.sqrt(givens.length()) + ",'givens':'" + givens + "'}";
    }

    /** The document of a puzzle with one constraint for each name in a map. */
    private static String mapped(String givens, String map, IntFunction<String> fields) {
        int size = (int) Math.sqrt(map.length());
        String constraints = map.chars()
                .distinct()
                .mapToObj(name -> "{" + fields.apply(name) + ",'cells':["
                        + IntStream.range(0, map.length())
                                .filter(cell -> map.charAt(cell) == name)
                                .mapToObj(cell -> "'R" + (cell / size + 1) + "C" + (cell % size + 1) + "'")
                                .collect(Collectors.joining(","))
                        + "]}")
                .collect(Collectors.joining(","));
        return classic(givens).replace("}", ",'constraints':[" + constraints + "]}");
    }

    static Stream<Arguments> files() {
        String jigsaw = mapped(PUZZLE, REGIONS, name -> "'kind':'jigsaw'");
        String mask = FIRST.replaceAll("\\d", "1").replace('.', '0');
        String strips = "aaabbbcccdddeeefffggghhhiiijjjkkklllmmmnnnooopppqqqrrrssstttuuuvvvwwwxxxyyyzzzAAA";
        String beside = IntStream.range(0, 9)
                .mapToObj(row ->
                        FIRST.substring(9 * row, 9 * row + 9) + " " + strips.substring(9 * row, 9 * row + 9) + "\n")
                .collect(Collectors.joining());
        String totals = strips.chars()
                .distinct()
                .mapToObj(name -> (char) name + "=" + (6 + name % 7))
                .collect(Collectors.joining(" "));
        return Stream.of(
                arguments(PUZZLE + "\n" + SOLUTION + "\n" + FIRST, classic(PUZZLE) + classic(FIRST)),
                arguments(rows(SOLUTION) + "Puzzle\n" + rows(PUZZLE), classic(PUZZLE)),
                arguments(rows(PUZZLE) + "Solution:\n" + table(SOLUTION, " ", ""), classic(PUZZLE)),
                arguments(mask + "," + FIRST, classic(FIRST)),
                arguments("id;quiz\n1001002003004001;" + PUZZLE, classic(PUZZLE)),
                arguments(
                        "\"note\",\"puzzle\",\"state\"\n\"a, \"\"b\"\"\",\"" + FIRST + "\",\"1" + FIRST.substring(1)
                                + "\"",
                        classic(FIRST)),
                arguments(PUZZLE + " " + REGIONS, jigsaw),
                arguments(rows(PUZZLE) + "Regions\n" + table(REGIONS.replace('4', '0'), " ", ""), jigsaw),
                arguments(
                        rows(REGIONS.replace('1', 'A')
                                        .replace('2', 'B')
                                        .replace('3', 'C')
                                        .replace('4', 'D'))
                                + rows(PUZZLE),
                        jigsaw),
                arguments("{\"puzzle\":\"" + PUZZLE + "\",\"regions\":\"" + REGIONS + "\"}", jigsaw),
                arguments(rows(PUZZLE) + "\n" + rows("1122112233443344"), classic(PUZZLE)),
                arguments(beside + totals, mapped(FIRST, strips, name -> "'kind':'cage','sum':" + (6 + name % 7))),
                arguments(
                        "4 4\n10 - 11 -\n12 13 - -\n- 14 - 15\n16 - 17 -\n1 1 2 2\n3 4 4 2\n3 5 5 6\n7 7 8 6",
                        mapped(".".repeat(16), CAGES, name -> "'kind':'cage','sum':" + (10 + name - 'a'))),
                arguments(SUKAKU, PENCILLED),
                arguments(SUKAKU.replaceAll(".{81}", "$0\n") + SECOND, PENCILLED + classic(SECOND)),
                arguments(MARKS.replaceAll("(\\d+ ){9}", "| $0|\n"), PENCILLED),
                arguments(
                        MARKS.replaceFirst("12", "u4").replaceAll("(\\w+ ){9}", "$0\n"),
                        classic(".3" + ".".repeat(79))));
    }

    @ParameterizedTest
    @MethodSource("files")
    void eachGridGoesWhereItBelongs(String text, String documents) {
        Samples.assertMeans(text, documents);
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments(rows(PUZZLE) + rows(CAGES), "line 5: this map has too many or too few regions"),
                arguments(rows(PUZZLE) + rows(CAGES) + "a=3 b=7 z=4", "line 9: \"z=4\""),
                arguments(rows(PUZZLE) + rows("1112112233423344"), "has 5 cells"),
                arguments(rows(FIRST) + "aaabbbccc\n".repeat(8), "look like a grid, or a map"),
                arguments(FIRST + " " + "aaabbbcccdddeeefffggghhhiii".repeat(3).substring(1), "looks like a map"),
                arguments(PUZZLE + " " + REGIONS + "\n" + rows(REGIONS), "no grid of givens"),
                arguments(table(FIRST, ",", "0").replaceFirst("4", "44"), "R1C3 holds 44"),
                arguments(FIRST + "," + SECOND.replaceAll("\\d", "1").replace('.', '0'), "is a mask"),
                arguments("id,puzzle,solution\n1,," + SOLUTION, "line 2: the column \"puzzle\" is empty"),
                arguments("1|234\n34|12\n234|1\n41|23", "may draw jigsaw regions"),
                arguments(SUKAKU.substring(0, 700), "sukaku"),
                arguments("{}", "holds no puzzle"),
                arguments("{\"id\":7,\"solution\":\"" + SOLUTION + "\"}", "holds no puzzle"),
                arguments("{\"board\":\"" + FIRST + "\",\"cages\":[{\"sum\":3}]}", "\"cages\""),
                arguments("{\"board\":\"" + FIRST + "\",\"diagonal\":true}", "\"diagonal\""),
                arguments("{\"board\":\"" + FIRST + "\",\"type\":\"killer\"}", "\"killer\""));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatCannotBeAccountedForIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }

    @Test
    void whatIsLeftOutIsWarnedOf() {
        assertThat(read("anti_king_9x9\n" + FIRST).warnings())
                .singleElement()
                .asString()
                .contains("\"anti_king\"");
        assertThat(read(PUZZLE + ",4321214332141432").warnings())
                .singleElement()
                .asString()
                .contains("not its solution");
        assertThat(read("{\"board\":\"" + FIRST + "\",\"isX\":true}").warnings())
                .singleElement()
                .asString()
                .contains("\"isX\"");
    }
}
