package dev.ninesix.model;

import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What all constraints of one sort share. Its words stand in the bundle under {@code kind.} and its slug.
 *
 * @param name the slug
 * @param number the one in its rule, worked out from the size of the grid
 * @param isCaptioned false for a clue that every solver knows on sight, and for a rule on the whole grid
 * @param look how a clue is drawn, unless its record says more
 * @param pairTest what a pair rule asks of each pair, unless its record says more
 * @param notations how f-puzzles writes it; none when it has no key there
 */
public record Kind(
        String name,
        Footprint footprint,
        Constructor<?> constructor,
        List<KindField> fields,
        IntUnaryOperator number,
        boolean isCaptioned,
        String colour,
        Function<Constraint, List<Figure>> look,
        PairTest pairTest,
        List<Notation> notations)
        implements Slugged {
    /** The colour of lettering, and of a kind with none of its own. */
    public static final String INK = "#1c2230";

    /** The components of the record are the fields of its document, so it has no other constructor. */
    public static Kind of(String name, Footprint footprint, Class<? extends Constraint> type) {
        List<KindField> fields =
                Arrays.stream(type.getRecordComponents()).map(KindField::of).toList();
        Constructor<?> made = type.getConstructors()[0];
        PairTest any = (a, b) -> true;
        Function<Constraint, List<Figure>> look = footprint::usualLook;
        boolean captioned = !footprint.equals(Footprint.NONE);
        return new Kind(name, footprint, made, fields, size -> size, captioned, INK, look, any, List.of());
    }

    public Kind numbered(IntUnaryOperator ofSize) {
        return new Kind(name, footprint, constructor, fields, ofSize, isCaptioned, colour, look, pairTest, notations);
    }

    public Kind pairing(PairTest test) {
        return new Kind(name, footprint, constructor, fields, number, isCaptioned, colour, look, test, notations);
    }

    /** For a clue that needs no caption. */
    public Kind knownOnSight() {
        return new Kind(name, footprint, constructor, fields, number, false, colour, look, pairTest, notations);
    }

    /** As {@code #rrggbb}, for the screen and for a type's legend. */
    public Kind coloured(String rgb) {
        return new Kind(name, footprint, constructor, fields, number, isCaptioned, rgb, look, pairTest, notations);
    }

    /** For a mark on an edge. The number of the clue, if it has one, is its label. */
    public Kind marked(Figure.Sign sign, String label) {
        return drawnAs(clue -> new Figure.OnEdge(
                Pair.of(clue.cells()), sign, clue.number().map(String::valueOf).orElse(label)));
    }

    public Kind stroked(Figure.Stroke stroke, Figure.Cap start, Figure.Cap end) {
        return drawnAs(clue -> new Figure.Line(clue.cells(), stroke, start, end));
    }

    /** The number of the clue, if it has one, is its label. */
    public Kind outlined(Figure.Fence fence) {
        return drawnAs(clue -> new Figure.Outline(
                clue.cells(), fence, clue.number().map(String::valueOf).orElse("")));
    }

    public Kind drawnAs(Function<Constraint, Figure> figure) {
        Function<Constraint, List<Figure>> drawn = figure.andThen(List::of);
        return new Kind(name, footprint, constructor, fields, number, isCaptioned, colour, drawn, pairTest, notations);
    }

    public Kind inFpuzzles(Notation... keys) {
        return new Kind(
                name, footprint, constructor, fields, number, isCaptioned, colour, look, pairTest, List.of(keys));
    }

    /** For a key that SudokuPad skips, so that each clue is drawn as well. */
    public Kind drawnInFpuzzles(String key, Notation.Form form) {
        return inFpuzzles(Notation.listing(key, form).twinned(name, colour));
    }

    /** A constraint with these values in its fields. It is checked once it is in a puzzle. */
    public Constraint create(Function<KindField, @Nullable Object> values) {
        try {
            return (Constraint)
                    constructor.newInstance(fields.stream().map(values).toArray());
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public boolean takes(String field) {
        return fields.stream().anyMatch(each -> each.name().equals(field));
    }

    /** For a kind that has no field but its cells. */
    public Constraint on(List<Cell> cells) {
        return create(field -> cells);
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
