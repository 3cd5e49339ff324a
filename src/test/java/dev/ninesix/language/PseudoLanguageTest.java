package dev.ninesix.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.WorkedExample;
import dev.ninesix.document.ExamplePuzzles;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Message;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import dev.ninesix.model.Term;
import dev.ninesix.play.Analysis;
import dev.ninesix.play.Hint;
import dev.ninesix.play.Walkthrough;
import dev.ninesix.shestoku.HexGenerator;
import dev.ninesix.shestoku.HexSpec;
import dev.ninesix.shestoku.HexTutor;
import dev.ninesix.testing.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The pseudo-language has English's templates with each letter replaced, and each sentence between brackets. A letter
 * that is left came from the code, and a bracket inside a sentence shows that one was spliced into another.
 */
class PseudoLanguageTest {
    private static final Map<String, String> ENGLISH = Bundle.ENGLISH;
    private static final Pattern SYNTAX_OR_LETTER =
            Pattern.compile("\\{[a-z]*\\d+(, plural,)?|other \\{|(?<letter>[A-Za-z])");

    /** Its lists are joined as in Chinese, which takes no Latin letter. */
    private static final Language PSEUDO = new Language(
            "zh",
            ENGLISH.entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, entry -> disguised(entry.getValue()))));

    /** Cells, a setter's words and the letters that tell clues apart are the same in every language. */
    private static final Pattern SYMBOLS = Pattern.compile("R\\d+C\\d+|H\\d+|\\bT[A-Z]+\\b|“[^”]*”");

    @ParameterizedTest
    @FieldSource("dev.ninesix.model.Kinds#ALL")
    void everyKindHasItsWords(Kind kind) {
        assertWhole(List.of(
                kind.help(),
                kind.rule(kind.mark().as("print"), 9),
                kind.rule(kind.mark().as("fpuzzles"), 6)));
        assertThat(PSEUDO.title(kind.noun().as("plural"))).doesNotContainPattern("[A-Za-z⟦]");
        assertThat(ENGLISH.containsKey(kind.key("mark"))).isEqualTo(kind.isCaptioned());
    }

    @ParameterizedTest
    @EnumSource
    void everyTechniqueHasItsWords(Technique technique) {
        assertWhole(technique.description());
        assertThat(PSEUDO.title(technique.noun())).doesNotContainPattern("[A-Za-z⟦]");
        Puzzle example = ExamplePuzzles.of(technique);

        assertWhole(
                WorkedExample.of(technique, example, Budget.standard()).step().explanation());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CUSTOM")
    void everyTypeHasItsWords(PuzzleType type) {
        assertWhole(type.rules());
        assertThat(PSEUDO.title(type.title())).doesNotContainPattern("[A-Za-z⟦]");
        assertThat(PSEUDO.numbered(type.tipsKey())).hasSizeGreaterThan(2).allSatisfy(PseudoLanguageTest::assertWhole);
    }

    @Test
    void stepsNudgesConflictsAndClashesAreWholeSentencesFromTheBundle() {
        for (int seed = 0; seed < 60; seed++) {
            RandomPuzzles.Planted planted = RandomPuzzles.planted(seed % 6 == 0 ? 9 : 6, seed);
            Puzzle puzzle = planted.puzzle();
            int[] shifted = planted.solution().toArray();
            Arrays.setAll(shifted, cell -> shifted[cell] % puzzle.size() + 1);

            Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard())
                    .steps()
                    .forEach(step -> assertWhole(step.explanation()));
            assertWhole(
                    Hint.of(puzzle, puzzle.givens(), null, Budget.standard()).nudges());
            puzzle.conflicts(Board.of(shifted)).listed().forEach(conflict -> assertWhole(conflict.message()));
            Optional.ofNullable(Analysis.of(puzzle.withGivens(Board.of(shifted)), Budget.standard())
                            .clash())
                    .ifPresent(clash -> assertWhole(clash.explanation()));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShestokusStepsAndNudgesAreWholeSentencesFromTheBundle(boolean unique) {
        Puzzle puzzle = HexGenerator.generate(
                new HexSpec(Layout.CLUSTER, 20, PoolStyle.SCATTERED, Difficulty.EXPERT, unique),
                new SeededRandom(1),
                Budget.standard());

        assertThat(Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard())
                        .steps())
                .isNotEmpty()
                .allSatisfy(step -> {
                    assertWhole(step.explanation());
                    assertWhole(HexTutor.nudges(step));
                });
    }

    @Test
    void everyTemplateCanBeFilledWithOneThingOrSeveral() {
        Term cell = Term.symbol("R1C1");
        for (Term argument : List.of(cell, Term.and(List.of(cell, cell, cell)))) {
            ENGLISH.forEach((key, pattern) -> {
                String text = PSEUDO.sentence(new Message(key, Collections.nCopies(5, argument)));
                assertThat(text.replace("R1C1", "")).as(key).doesNotContainPattern("[A-Za-z{}]");
            });
        }
    }

    /** Keys that are put together from a slug are held to the bundle by the tests above. */
    @Test
    void theCodeAndTheBundleHaveTheSameKeys() throws IOException {
        Set<String> families =
                ENGLISH.keySet().stream().map(key -> key.split("\\.", -1)[0]).collect(Collectors.toSet());
        Set<String> literals = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Pattern.compile("\"([a-z][a-z.-]*)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(found -> literals.add(found.group(1)));
            }
        }

        assertThat(literals)
                .filteredOn(literal -> literal.contains(".") && families.contains(literal.split("\\.", -1)[0]))
                .allMatch(literal -> ENGLISH.keySet().stream().anyMatch(key -> key.startsWith(literal)));
        assertThat(ENGLISH.keySet())
                .allMatch(key -> literals.contains(key)
                        || literals.stream().anyMatch(start -> start.contains(".") && key.startsWith(start)));
    }

    private static void assertWhole(List<Message> messages) {
        PSEUDO.sentences(messages).forEach(PseudoLanguageTest::assertWhole);
    }

    private static void assertWhole(String sentence) {
        assertThat(SYMBOLS.matcher(sentence).replaceAll("")).matches("⟦[^⟦⟧A-Za-z{}]+⟧");
    }

    private static String disguised(String pattern) {
        String letterless = SYNTAX_OR_LETTER
                .matcher(pattern)
                .replaceAll(found -> found.group("letter") == null ? found.group() : "·");
        return pattern.endsWith(".") || pattern.endsWith(": “{0}”") ? "⟦" + letterless + "⟧" : letterless;
    }
}
