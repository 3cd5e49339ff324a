package dev.ninesix.format;

import dev.ninesix.language.Language;
import dev.ninesix.model.Family;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Kinds;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sudoku's rules in words, for the clues as f-puzzles and SudokuPad draw them. */
public final class Ruleset {
    private Ruleset() {}

    public static String of(Puzzle puzzle) {
        Stream<Message> basic = Stream.of(Family.SUDOKU.rule(Term.number(puzzle.size())));
        Stream<Message> clues = Kinds.ALL.stream()
                .filter(puzzle::has)
                .map(kind -> kind.rule(kind.mark().as("fpuzzles"), puzzle.size()));
        Stream<Message> notes = puzzle.constraints().stream()
                .flatMap(each -> each.look(puzzle).stream())
                .flatMap(figure -> figure instanceof Figure.Note note ? Stream.of(note.sentence()) : Stream.empty());
        return Stream.of(basic, clues, notes)
                .flatMap(lines -> lines)
                .map(Language.ENGLISH::sentence)
                .collect(Collectors.joining("\n"));
    }
}
