package dev.ninesix.render;

import dev.ninesix.model.Phrases;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** States a sudoku's rules, calling each clue by its look. */
final class Caption {
    private Caption() {}

    /** @param all false leaves out the clues that every solver knows on sight */
    static List<String> of(Puzzle puzzle, Look look, Theme theme, boolean all) {
        Map<Kind, Figure> drawn = new HashMap<>();
        look.parts.forEach(part -> drawn.put(part.kind(), part.figure()));
        List<String> sentences = new ArrayList<>();
        for (Kind kind :
                puzzle.constraints().stream().map(Constraint::kind).distinct().toList()) {
            String mark = switch (drawn.get(kind)) {
                case Figure.Badges badges when Shading.isLeftOut(badges, look, theme) -> "any other cell";
                case Figure.Shade unused when look.anyBadges -> "a dotted outline";
                case null, default ->
                    theme == Theme.PRINT
                            ? kind.wording().inPrint()
                            : kind.wording().onScreen();
            };
            String letter = look.letter(kind);
            if (all || mark != null || !drawn.containsKey(kind) || !letter.isEmpty()) {
                sentences.add((letter.isEmpty() ? "" : "(" + letter + ") ")
                        + Phrases.sentence(kind.wording().rule(mark, puzzle.size())));
            }
        }
        look.all(Figure.Note.class).forEach(note -> sentences.add(note.sentence()));
        return sentences;
    }
}
