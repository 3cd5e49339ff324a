package dev.ninesix.format;

import dev.ninesix.format.grid.PuzzleSink;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What one import has yielded so far, held to its limits. */
final class ImportCollector implements PuzzleSink {
    private static final int MOST_WARNINGS = 100;

    /** Real links unpack to under ten times their length; a crafted one to a thousand times. */
    private static final int HIGHEST_EXPANSION = 16;

    private final ImportLimits limits;
    private final Consumer<Puzzle> receiver;
    private final List<Warning> warnings = new ArrayList<>();
    private long unpackingLeft;
    private int unlistedWarnings;
    private int count;

    ImportCollector(ImportLimits limits, int fileLength, Consumer<Puzzle> receiver) {
        this.limits = limits;
        this.receiver = receiver;
        this.unpackingLeft = limits.puzzleCharacters() + (long) HIGHEST_EXPANSION * fileLength;
    }

    ImportLimits limits() {
        return limits;
    }

    @Override
    public void add(Puzzle puzzle, int line) {
        try {
            add(puzzle);
        } catch (Refusal fault) {
            throw fault.onLine(line);
        }
    }

    void checkLength(CharSequence puzzle) {
        if (puzzle.length() > limits.puzzleCharacters()) {
            throw Fault.TOO_LARGE.because("one puzzle takes more than " + limits.puzzleCharacters() + " characters");
        }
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

    void chargeUnpacked(int characters) {
        unpackingLeft -= characters;
        if (unpackingLeft < 0) {
            throw Fault.TOO_LARGE.because("the links unpack to over " + HIGHEST_EXPANSION + " times the file's size");
        }
    }

    @Override
    public void warn(int line, String warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(new Warning(line, warning));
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
        Stream<String> listed = warnings.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Warning::line))
                .map(warning -> "line " + warning.line + ": " + warning.text);
        return Stream.concat(listed, rest).toList();
    }

    private record Warning(int line, String text) {}
}
