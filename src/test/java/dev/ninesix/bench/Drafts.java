package dev.ninesix.bench;

import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.play.Analysis;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times the analysis of setters' puzzles on one thread: whole, and with a third of their givens and clues taken away.
 * Argument: a file with a JSON object a line, each with a document as {@code puzzle}.
 */
public final class Drafts {
    private Drafts() {}

    public static void main(String[] args) throws IOException {
        List<Puzzle> whole = Files.readAllLines(Path.of(args[0])).stream()
                .map(line -> DocumentReader.unlimited()
                        .puzzle(Field.parse(line.getBytes(StandardCharsets.UTF_8))
                                .get("puzzle")))
                .toList();
        whole.stream()
                .limit(40)
                .forEach(puzzle -> Analysis.of(thinned(puzzle, new SeededRandom(0)), Budget.of(2_000_000)));
        SeededRandom chance = new SeededRandom(1);
        measure("whole", whole);
        measure(
                "a third taken away",
                whole.stream().map(puzzle -> thinned(puzzle, chance)).toList());
    }

    private static Puzzle thinned(Puzzle puzzle, SeededRandom chance) {
        Board givens = Board.of(Arrays.stream(puzzle.givens().toArray())
                .map(value -> chance.below(3) == 0 ? 0 : value)
                .toArray());
        return puzzle.withGivens(givens)
                .keeping(index -> !puzzle.isClue(index)
                        || puzzle.constraints().get(index).listedCells().isEmpty()
                        || chance.below(3) > 0);
    }

    private static void measure(String name, List<Puzzle> puzzles) {
        double[] millis = new double[puzzles.size()];
        int inexact = 0;
        for (int i = 0; i < millis.length; i++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            Analysis analysis = Analysis.of(puzzles.get(i), Budget.standard());
            inexact += analysis.exact() ? 0 : 1;
            millis[i] = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
            if (millis[i] > 500) {
                System.out.printf(
                        Locale.ROOT,
                        "line %d, %s: %.0f ms%n",
                        i + 1,
                        analysis.outcome().slug(),
                        millis[i]);
            }
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, p99 %.0f ms, worst %.0f ms; %d of %d not exact%n",
                name,
                millis[millis.length / 2],
                millis[(int) Math.ceil(millis.length * 0.99) - 1],
                millis[millis.length - 1],
                inexact,
                millis.length);
    }
}
