package dev.ninesix.format;

import dev.ninesix.model.Phrases;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Kinds;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sudoku's rules in words, for the clues as f-puzzles and SudokuPad draw them. */
public final class Ruleset {
    private Ruleset() {}

    public static String of(Puzzle puzzle) {
        String opening = "Place 1 to " + puzzle.size() + " once in every row, column and box.";
        Stream<String> clues = Kinds.ALL.stream()
                .filter(puzzle::has)
                .map(kind -> Phrases.sentence(kind.wording().rule(mark(kind), puzzle.size())));
        Stream<String> notes = puzzle.constraints().stream()
                .flatMap(each -> each.look(puzzle).stream())
                .flatMap(figure -> figure instanceof Figure.Note note ? Stream.of(note.sentence()) : Stream.empty());
        return Stream.of(Stream.of(opening), clues, notes)
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    private static @Nullable String mark(Kind kind) {
        for (Notation notation : kind.notations()) {
            if (notation instanceof Notation.Listing listing && listing.mark() != null) {
                return listing.mark();
            }
        }
        return kind.wording().onScreen();
    }
}
