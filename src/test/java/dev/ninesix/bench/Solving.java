package dev.ninesix.bench;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.format.Samples;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Slugged;
import dev.ninesix.play.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The time to count a puzzle's solutions up to two, set-up included, by JMH. Each argument is a type, for expert
 * puzzles generated here, or a file of puzzles; with none, every type of sudoku is measured.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Dsun.misc.unsafe.memory.access=allow"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class Solving {
    private static final int GENERATED = 12;

    @Param("classic")
    public String source = "";

    private List<Puzzle> puzzles = List.of();

    /** JMH reports each field as a rate. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Work {
        public long solved;
        public long steps;
        public long givenUp;
    }

    public static void main(String[] args) throws IOException, RunnerException {
        List<String> sources = args.length > 0
                ? List.of(args)
                : Catalog.types().stream()
                        .filter(type -> type != PuzzleType.SHESTOKU)
                        .map(Slugged::slug)
                        .toList();
        for (String source : sources) {
            if (type(source).isEmpty() && !Files.isRegularFile(Path.of(source))) {
                throw new IOException(source + " is neither a file nor one of " + Slugged.list(Catalog.types()));
            }
        }
        System.out.printf(
                "%-24s %12s %14s %10s %9s%n", "puzzles", "µs a puzzle", "steps a puzzle", "ns a step", "given up");
        for (String source : sources) {
            measure(source).forEach(result -> print(source, result));
        }
    }

    @Setup
    public void load() throws IOException {
        Optional<PuzzleType> type = type(source);
        puzzles = type.isPresent()
                ? generate(Catalog.resolve(PuzzleSpec.of(type.get(), Difficulty.EXPERT)))
                : Samples.readAll(Files.readString(Path.of(source)), Samples.DEFAULT_LIMITS)
                        .puzzles();
    }

    /** One operation is the whole list, so that every puzzle counts equally however few operations there are. */
    @Benchmark
    public void countToTwo(Work work) {
        for (Puzzle puzzle : puzzles) {
            Budget budget = Budget.standard();
            work.givenUp += Engine.solve(puzzle, 2, budget).outcome() == Outcome.GAVE_UP ? 1 : 0;
            work.steps += budget.spent();
            work.solved++;
        }
    }

    private static Optional<PuzzleType> type(String source) {
        return Slugged.parse(PuzzleType.class, source).filter(Catalog.types()::contains);
    }

    private static List<Puzzle> generate(Order order) {
        return IntStream.range(0, GENERATED)
                .mapToObj(seed -> Generator.generate(order, "solving " + seed, Budget.standard())
                        .puzzle())
                .toList();
    }

    private static Collection<RunResult> measure(String source) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Solving.class.getName())
                        .param("source", source)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }

    private static void print(String source, RunResult result) {
        double solved = result.getSecondaryResults().get("solved").getScore();
        double steps = result.getSecondaryResults().get("steps").getScore();
        double givenUp = result.getSecondaryResults().get("givenUp").getScore();
        System.out.printf(
                Locale.ROOT,
                "%-24s %12.1f %14.0f %10.0f %8.1f%%%n",
                source,
                1e6 / solved,
                steps / solved,
                1e9 / steps,
                100 * givenUp / solved);
    }
}
