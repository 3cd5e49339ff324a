package dev.ninesix.model.kind;

import dev.ninesix.model.Slugged;
import dev.ninesix.model.Technique;
import dev.ninesix.model.constraint.Constraint;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What all constraints of one sort share.
 *
 * @param name the slug
 * @param notations how f-puzzles writes it; none when it has no key there
 * @param atSight the name of a step that needs only the placed digits of such a clue, if it has several cells
 * @param bySupport the name of one that needs their candidates
 */
public record Kind(
        String name,
        Footprint footprint,
        Function<Fields, Constraint> reader,
        Wording wording,
        String colour,
        List<Notation> notations,
        Technique atSight,
        Technique bySupport)
        implements Slugged {

    /** The colour of lettering, and of a kind with none of its own. */
    public static final String INK = "#1c2230";

    public static Kind of(String name, Footprint footprint, Function<Fields, Constraint> reader, Wording wording) {
        return new Kind(name, footprint, reader, wording, INK, List.of(), Technique.CLUE_RANGE, Technique.CLUE_SUPPORT);
    }

    /** As {@code #rrggbb}, for the screen and for a type's legend. */
    public Kind coloured(String rgb) {
        return new Kind(name, footprint, reader, wording, rgb, notations, atSight, bySupport);
    }

    public Kind inFpuzzles(Notation... keys) {
        return new Kind(name, footprint, reader, wording, colour, List.of(keys), atSight, bySupport);
    }

    /** For a key that SudokuPad skips, so that each clue is drawn as well. */
    public Kind drawnInFpuzzles(String key, Notation.Form form) {
        return inFpuzzles(Notation.listing(key, form).twinned(name, colour));
    }

    public Kind reasonedAs(Technique sight, Technique support) {
        return new Kind(name, footprint, reader, wording, colour, notations, sight, support);
    }

    @Override
    public String slug() {
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Kind kind && name.equals(kind.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
