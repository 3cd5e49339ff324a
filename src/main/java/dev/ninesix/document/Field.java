package dev.ninesix.document;

import static dev.ninesix.model.Refusal.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A place in some JSON input. It knows the way there, so each refusal points at its cause. A null counts as absent. */
public final class Field {
    private final JsonNode node;
    private final @Nullable Field parent;
    private final @Nullable String name;
    private final int index;

    private Field(JsonNode node, @Nullable Field parent, @Nullable String name, int index) {
        this.node = node;
        this.parent = parent;
        this.name = name;
        this.index = index;
    }

    public static Field root(JsonNode node) {
        return new Field(node, null, null, 0);
    }

    /** Reads one JSON value. Empty input gives an absent field. */
    public static Field parse(byte[] json) {
        return root(StrictJson.parse(json));
    }

    public boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    public boolean isText() {
        return node.isTextual();
    }

    public boolean isArray() {
        return node.isArray();
    }

    /** This value as compact JSON. */
    public String json() {
        return node.toString();
    }

    /** Whether it says nothing. Generated clients send an empty array for a list that was never set. */
    public boolean isBlank() {
        return !isPresent() || (node.isArray() && node.isEmpty());
    }

    public String pointer() {
        if (parent == null) {
            return "";
        }
        return parent.pointer() + "/"
                + (name == null
                        ? String.valueOf(index)
                        : name.replace("~", "~0").replace("/", "~1"));
    }

    /** Checks that this is an object with none but the known fields. */
    public Field object(List<String> known) {
        return object(known, List.of());
    }

    Field object(List<String> known, List<String> ignored) {
        expect(node.isObject(), "an object");
        for (Iterator<String> names = node.fieldNames(); names.hasNext(); ) {
            String each = names.next();
            if (!known.contains(each) && !ignored.contains(each)) {
                throw get(each)
                        .unreadable(
                                "unknown field " + quote(each) + "; the fields here are " + String.join(", ", known));
            }
        }
        return this;
    }

    public Field get(String child) {
        return new Field(node.path(child), this, child, 0);
    }

    /** The items of an array; none when it is absent. */
    public List<Field> items() {
        if (!isPresent()) {
            return List.of();
        }

        expect(node.isArray(), "an array");
        List<Field> items = new ArrayList<>(node.size());
        for (int i = 0; i < node.size(); i++) {
            items.add(new Field(node.path(i), this, null, i));
        }
        return items;
    }

    /** What {@code reading} makes of each of the {@link #items}. */
    public <T> List<T> each(Function<Field, T> reading) {
        return items().stream().map(reading).toList();
    }

    /** What {@code reading} makes of this field, or null when it is absent. */
    public <T> @Nullable T optional(Function<Field, T> reading) {
        return isPresent() ? reading.apply(this) : null;
    }

    public <T> T orElse(Function<Field, T> reading, T fallback) {
        return isPresent() ? reading.apply(this) : fallback;
    }

    public String text() {
        expect(node.isTextual(), "a string");
        return node.textValue();
    }

    public String textOrNumber() {
        return node.isNumber() ? node.asText() : text();
    }

    /** False when it is absent. */
    public boolean isTrue() {
        return isPresent() && bool();
    }

    public boolean bool() {
        expect(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    public double number() {
        expect(node.isNumber(), "a number");
        if (!Double.isFinite(node.doubleValue())) {
            throw meaningless(label() + " is far out of range");
        }
        return node.doubleValue();
    }

    public int integer() {
        expect(node.canConvertToExactIntegral(), "a whole number");
        if (!node.canConvertToInt()) {
            throw meaningless(label() + " is far out of range");
        }
        return node.intValue();
    }

    public int integer(int lowest, int highest) {
        int value = integer();
        if (value < lowest || value > highest) {
            throw meaningless(label() + " runs from " + lowest + " to " + highest + ", not " + value);
        }
        return value;
    }

    /** The one that the text names, in any letter case. */
    public <T extends Slugged> T oneOf(List<T> known) {
        String text = text();
        return Slugged.parse(known, text)
                .orElseThrow(() ->
                        unreadable("unknown " + label() + " " + quote(text) + "; use one of " + Slugged.list(known)));
    }

    public Refusal unreadable(String detail) {
        return Fault.UNREADABLE_REQUEST.at(pointer(), detail);
    }

    public Refusal meaningless(String detail) {
        return Fault.INVALID_REQUEST.at(pointer(), detail);
    }

    public Refusal tooLarge(String detail) {
        return Fault.TOO_LARGE.at(pointer(), detail);
    }

    /** For a field of a puzzle or a board that has no meaning there. */
    public Refusal malformed(String detail) {
        return Fault.INVALID_PUZZLE.at(pointer(), detail);
    }

    /** Refuses an absent field, or one that is not what it should be. */
    public void expect(boolean holds, String wanted) {
        if (holds) {
            return;
        }
        if (!isPresent() && name != null) {
            throw meaningless(label() + " is missing");
        }
        throw unreadable(label() + " must be " + wanted + ", but it is " + found());
    }

    private String label() {
        if (parent == null) {
            return "the body";
        }
        return name == null ? parent.label() + "[" + index + "]" : name;
    }

    private String found() {
        return switch (node.getNodeType()) {
            case ARRAY -> "an array";
            case OBJECT, POJO -> "an object";
            case STRING, BINARY -> quote(node.asText());
            case MISSING -> "empty";
            case BOOLEAN, NULL, NUMBER -> node.asText();
        };
    }
}
