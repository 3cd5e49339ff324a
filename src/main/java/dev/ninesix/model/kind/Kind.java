package dev.ninesix.model.kind;

import dev.ninesix.model.Slugged;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What all constraints of one sort share. Its words stand in the bundle under {@code kind.} and its slug.
 *
 * @param name the slug
 * @param number the one in its rule, worked out from the size of the grid
 * @param isCaptioned false for a clue that every solver knows on sight
 * @param notations how f-puzzles writes it; none when it has no key there
 */
public record Kind(
        String name,
        Footprint footprint,
        Function<Fields, Constraint> reader,
        IntUnaryOperator number,
        boolean isCaptioned,
        String colour,
        List<Notation> notations)
        implements Slugged {

    /** The colour of lettering, and of a kind with none of its own. */
    public static final String INK = "#1c2230";

    public static Kind of(String name, Footprint footprint, Function<Fields, Constraint> reader) {
        return new Kind(name, footprint, reader, size -> size, false, INK, List.of());
    }

    public Kind numbered(IntUnaryOperator ofSize) {
        return new Kind(name, footprint, reader, ofSize, isCaptioned, colour, notations);
    }

    public Kind captioned() {
        return new Kind(name, footprint, reader, number, true, colour, notations);
    }

    /** As {@code #rrggbb}, for the screen and for a type's legend. */
    public Kind coloured(String rgb) {
        return new Kind(name, footprint, reader, number, isCaptioned, rgb, notations);
    }

    public Kind inFpuzzles(Notation... keys) {
        return new Kind(name, footprint, reader, number, isCaptioned, colour, List.of(keys));
    }

    /** For a key that SudokuPad skips, so that each clue is drawn as well. */
    public Kind drawnInFpuzzles(String key, Notation.Form form) {
        return inFpuzzles(Notation.listing(key, form).twinned(name, colour));
    }

    /** What a hint calls one such clue. */
    public Term noun() {
        return Term.name(key("noun"));
    }

    /** One such clue by its look, where the kind is captioned, and else by its noun. */
    public Term mark() {
        return isCaptioned ? Term.name(key("mark")) : noun().as("a");
    }

    /** The rule on a grid of this size, which calls the clue by the mark. */
    public Message rule(Term mark, int size) {
        return new Message(key("rule"), mark, Term.number(number.applyAsInt(size)));
    }

    /** The rule as a help screen has it, for both sizes that variants are generated at. */
    public Message help() {
        Term bySize = Term.name("term.by-size", Term.number(number.applyAsInt(9)), Term.number(number.applyAsInt(6)));
        return new Message(key("rule"), mark(), bySize);
    }

    /** The key of one of its templates. */
    public String key(String part) {
        return "kind." + name + "." + part;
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
