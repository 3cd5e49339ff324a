package dev.ninesix.render;

import dev.ninesix.language.Language;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.message.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** States a sudoku's rules, calling each clue by its look. */
final class Caption {
    private Caption() {}

    /** @param all false leaves out the clues that every solver knows on sight */
    static List<String> of(Puzzle puzzle, FigureSet figures, Theme theme, int size, boolean all) {
        Map<Kind, Figure> drawn = new HashMap<>();
        figures.parts.forEach(part -> drawn.put(part.kind(), part.figure()));
        List<String> sentences = new ArrayList<>();
        for (Kind kind :
                puzzle.constraints().stream().map(Constraint::kind).distinct().toList()) {
            Term mark = switch (drawn.get(kind)) {
                case Figure.Badges badges
                when ShadePainter.isLeftOut(badges, figures, theme) -> Term.name("picture.other-cell");
                case Figure.Shade unused when figures.anyBadges -> Term.name("picture.dotted-outline");
                case Figure unused
                when kind.equals(Renban.KIND) && figures.renbansAreLines -> renbanLine(figures, theme);
                case null, default -> null;
            };
            String letter = figures.letter(kind);
            if (all || mark != null || kind.isCaptioned() || !drawn.containsKey(kind) || !letter.isEmpty()) {
                Term usual = inTheme(kind.mark(), theme);
                sentences.add((letter.isEmpty() ? "" : "(" + letter + ") ")
                        + Language.ENGLISH.sentence(kind.rule(mark == null ? usual : mark, size)));
            }
        }
        figures.all(Figure.Note.class).forEach(note -> sentences.add(Language.ENGLISH.sentence(note.sentence())));
        return sentences;
    }

    private static Term renbanLine(FigureSet figures, Theme theme) {
        Term line = inTheme(Term.name("picture.renban-line"), theme);
        boolean outlines =
                figures.all(Figure.Outline.class).anyMatch(outline -> outline.fence() == Figure.Fence.ROUNDED);
        return outlines ? Term.or(List.of(line, inTheme(Renban.KIND.mark(), theme))) : line;
    }

    private static Term inTheme(Term mark, Theme theme) {
        return theme == Theme.PRINT ? mark.as("print") : mark;
    }
}
