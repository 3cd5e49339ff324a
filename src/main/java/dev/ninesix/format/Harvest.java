package dev.ninesix.format;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What one import has yielded so far, held to its limits. */
final class Harvest {
    private static final int MOST_WARNINGS = 100;

    /** Real links unpack to under ten times their length; a crafted one to a thousand times. */
    private static final int HIGHEST_EXPANSION = 16;

    private final ImportLimits limits;
    private final Consumer<Puzzle> receiver;
    private final List<String> warnings = new ArrayList<>();
    private long unpackingLeft;
    private int unlistedWarnings;
    private int count;

    Harvest(ImportLimits limits, int fileLength, Consumer<Puzzle> receiver) {
        this.limits = limits;
        this.receiver = receiver;
        this.unpackingLeft = limits.puzzleCharacters() + (long) HIGHEST_EXPANSION * fileLength;
    }

    ImportLimits limits() {
        return limits;
    }

    void add(Puzzle puzzle) {
        if (++count > limits.puzzles()) {
            throw Fault.TOO_LARGE.because("a file may hold " + limits.puzzles() + " puzzles");
        }
        if (puzzle.constraints().size() - puzzle.type().implied().size() > limits.constraints()) {
            throw Fault.TOO_LARGE.because("a puzzle may have " + limits.constraints()
                    + " constraints, but this one has " + puzzle.constraints().size());
        }
        receiver.accept(puzzle);
    }

    void addClassic(Board givens) {
        Puzzle puzzle;
        try {
            puzzle = new Puzzle(PuzzleType.CLASSIC, SquareGrid.of(Symbols.side(givens.cellCount())), givens, List.of());
        } catch (Refusal fault) {
            throw fault.withoutPointer();
        }
        add(puzzle);
    }

    void chargeUnpacked(int characters) {
        unpackingLeft -= characters;
        if (unpackingLeft < 0) {
            throw Fault.TOO_LARGE.because("the links unpack to over " + HIGHEST_EXPANSION + " times the file's size");
        }
    }

    void warn(int line, String warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add("line " + line + ": " + warning);
        } else {
            unlistedWarnings++;
        }
    }

    int count() {
        return count;
    }

    List<String> warnings() {
        Stream<String> rest =
                unlistedWarnings == 0 ? Stream.empty() : Stream.of("and " + unlistedWarnings + " more warnings");
        return Stream.concat(warnings.stream(), rest).toList();
    }
}
