package dev.ninesix.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.WorkedExample;
import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.ExamplePuzzles;
import dev.ninesix.document.Field;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.generate.Generator;
import dev.ninesix.logic.Samples;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import dev.ninesix.testing.English;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Rewrites the puzzles that the techniques' examples are taken from, for when a change leaves one without its technique.
 * It starts from the present ones, generates more while a technique is missing, and keeps the plainest use of each. The exit status is 1 if some technique was not met.
 */
public final class ExampleMiner {

    private static final int MOST_SEEDS = 40;
    private static final int EXTREMES_FOR_A_SEED = 20;

    private final Map<Technique, WorkedExample> best = new EnumMap<>(Technique.class);

    public static void main(String[] args) throws IOException {
        ExampleMiner miner = new ExampleMiner();
        DocumentReader reader = DocumentReader.unlimited();
        Path file = Path.of("src/main/resources", ExamplePuzzles.FILE);
        new ObjectMapper()
                .readTree(file.toFile())
                .forEach(document -> miner.search(reader.puzzle(Field.root(document))));
        for (Technique technique : Technique.values()) {
            if (!miner.best.containsKey(technique)
                    && !technique.needsClue()
                    && technique.tier() != Difficulty.EXTREME) {
                miner.search(new PuzzleSpec(PuzzleType.CLASSIC, null, null, null, technique, List.of(), null, null), 0);
            }
        }
        SeededRandom chance = new SeededRandom(0);
        for (int seed = 0; seed < MOST_SEEDS && miner.best.size() < Technique.values().length; seed++) {
            for (int i = 0; i < EXTREMES_FOR_A_SEED; i++) {
                miner.search(Samples.extreme(chance));
            }
            for (PuzzleType type : Catalog.types()) {
                miner.search(PuzzleSpec.of(type, seed % 2 == 0 ? Difficulty.HARD : Difficulty.EXPERT), seed);
            }
        }
        List<String> lines = new ArrayList<>();
        for (Map.Entry<Technique, WorkedExample> entry : miner.best.entrySet()) {
            lines.add("\"" + entry.getKey().slug() + "\": "
                    + new ObjectMapper()
                            .writeValueAsString(
                                    PuzzleDocument.of(entry.getValue().puzzle())));
            System.out.println(entry.getKey().slug() + ": "
                    + English.explanation(entry.getValue().step()));
        }
        Files.writeString(file, "{\n" + String.join(",\n", lines) + "\n}\n");
        System.exit(lines.size() == Technique.values().length ? 0 : 1);
    }

    private void search(PuzzleSpec spec, int seed) {
        search(Generator.generate(Catalog.resolve(spec), "example-" + seed, Budget.standard())
                .puzzle());
    }

    private void search(Puzzle puzzle) {
        Set<Technique> met = EnumSet.noneOf(Technique.class);
        WorkedExample.along(puzzle, Budget.standard())
                .filter(example -> met.add(example.step().technique()))
                .forEach(example ->
                        best.merge(example.step().technique(), example, (a, b) -> clutter(b) < clutter(a) ? b : a));
    }

    /** A Shestoku shows only its own technique, and a variant only what no classic does. */
    private static int clutter(WorkedExample example) {
        Puzzle puzzle = example.puzzle();
        int strangeness = puzzle.geometry().family() == Family.SHESTOKU
                ? 2
                : puzzle.constraints().isEmpty() ? 0 : 1;
        return 1000 * strangeness
                + 2 * puzzle.constraints().size()
                + English.explanation(example.step()).length() / 4
                + 100 * example.step().placements().size();
    }
}
