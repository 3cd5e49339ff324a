package dev.ninesix.format;

import static dev.ninesix.format.Samples.FIRST;
import static dev.ninesix.format.Samples.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.NonConsecutive;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ImportFuzzTest {
    private static final String NOISE = "0159.,;-|#[]{}<>\"'&%\\/ \t\r\nxGé\u0000";
    private static final List<String> VALUES =
            List.of("null", "[]", "{}", "true", "-1", "1e99", "\"\"", "\"R0C0\"", "[[]]", "[null]", "99999999999");
    private static final List<String> PLAIN = Stream.concat(
                    TextImportTest.oneLineDialects(), TextImportTest.rowDialects())
            .toList();
    private static final List<String> STRUCTURED = List.of(
            "<?xml version=\"1.0\"?><opensudoku><name>a</name><game data=\"" + FIRST + "\"/><game data=\"version: 3\n"
                    + "1|0|0|".repeat(81) + "\"/></opensudoku>",
            "{\"puzzles\":[{\"type\":\"killer\",\"size\":4,\"constraints\":[{\"kind\":\"cage\",\"cells\":[\"R1C1\"],\"sum\":3}]},\""
                    + FIRST + "\",[" + "0,".repeat(15) + "2]]}");

    private static void assertReadOrRefused(String text) {
        try {
            assertThat(Samples.read(text).puzzles()).isNotEmpty();
        } catch (Refusal refusal) {
            assertThat(refusal.detail()).matches("(?s)line [1-9]\\d*: .+|no puzzle was found.+");
        }
    }

    private static String mutate(String text, Random random) {
        StringBuilder mutant = new StringBuilder(text);
        int at = random.nextInt(text.length());
        char noise = NOISE.charAt(random.nextInt(NOISE.length()));
        switch (random.nextInt(4)) {
            case 0 -> mutant.setCharAt(at, noise);
            case 1 -> mutant.insert(at, noise);
            case 2 -> mutant.delete(at, at + 1 + random.nextInt(12));
            default -> mutant.insert(at, text, random.nextInt(at + 1), at);
        }
        return mutant.toString();
    }

    @Property(tries = 3000, seed = "96")
    void aDamagedFileIsReadOrRefusedWithItsLine(@ForAll Random random) {
        List<String> files = random.nextInt(3) == 0 ? STRUCTURED : PLAIN;
        assertReadOrRefused(mutate(mutate(files.get(random.nextInt(files.size())), random), random));
    }

    @Property(tries = 300, seed = "96")
    void damagedFpuzzlesJsonAndLinksAreReadOrRefused(@ForAll Random random) {
        Puzzle loose = LoosePuzzles.sudoku(random.nextLong());
        List<Constraint> exportable = loose.constraints().stream()
                .filter(each -> !(each instanceof NonConsecutive))
                .toList();
        String json =
                ExportFormat.FPUZZLES.write(new Puzzle(PuzzleType.CUSTOM, loose.geometry(), exportable), Credits.NONE);
        List<MatchResult> values = Pattern.compile("\\[[^\\[\\]]*]|\\{[^{}]+}|\"[^\"]*\"(?!:)|true|\\d+")
                .matcher(json)
                .results()
                .toList();
        MatchResult victim = values.get(random.nextInt(values.size()));
        assertReadOrRefused(json.substring(0, victim.start())
                + VALUES.get(random.nextInt(VALUES.size()))
                + json.substring(victim.end()));
        assertReadOrRefused(mutate(json, random));
        assertReadOrRefused(mutate(WebLinks.toSudokuPad(json), random));
    }

    @Property(tries = 2000, seed = "96")
    void oneSlipOfTheKeyboardNeverLosesAPuzzleUnseen(@ForAll Random random) {
        StringBuilder file = new StringBuilder(SECOND + "\n" + Samples.rows(FIRST) + FIRST + ",easy\n" + SECOND);
        int at = random.nextInt(file.length());
        file.replace(
                at,
                at + random.nextInt(2),
                String.valueOf(NOISE.charAt(random.nextInt(NOISE.length()))).repeat(random.nextInt(2)));
        try {
            Imported imported = Samples.read(file.toString());
            assertThat(imported.puzzles().size() + imported.warnings().size())
                    .as(file.toString())
                    .isGreaterThanOrEqualTo(4);
        } catch (Refusal refusal) {
            assertThat(refusal.detail()).startsWith("line ");
        }
    }

    @Property(tries = 300, seed = "96")
    void anyTextSurvivesTheCodec(@ForAll String unit, @ForAll boolean repeated) {
        String text = unit.repeat(repeated ? 20 : 1);
        assertThat(LzString.decompress(new WebLinks.Payload(LzString.compress(text), 0), text.length()))
                .isEqualTo(text);
    }
}
