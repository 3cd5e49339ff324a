package dev.ninesix.model;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One field of a kind's document, which is one component of its record. */
public record KindField(String name, Content content, Method accessor) {
    /** What a field holds. The type of its component decides that. */
    public enum Content {
        CELLS("List<Cell>"),
        LISTS_OF_CELLS("List<List<Cell>>"),
        NUMBER("int"),
        OPTIONAL_NUMBER("Integer"),
        NUMBERS("List<Integer>"),
        LISTS_OF_NUMBERS("List<List<Integer>>"),
        DIRECTION("Direction"),
        OPTIONAL_TEXT("String"),
        MARKS("List<Mark>"),
        CONSTRAINTS("List<Constraint>"),
        PATTERN("DigitPattern"),
        MOVES("MoveTable");

        private final String type;

        Content(String type) {
            this.type = type;
        }
    }

    static KindField of(RecordComponent component) {
        String type = component.getGenericType().getTypeName().replaceAll("[a-z.]+\\.", "");
        Content content = Arrays.stream(Content.values())
                .filter(each -> each.type.equals(type))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no document can hold the field " + component));
        return new KindField(component.getName(), content, component.getAccessor());
    }

    public boolean isOptional() {
        return content == Content.OPTIONAL_NUMBER || content == Content.OPTIONAL_TEXT || content == Content.MARKS;
    }

    public boolean isNumber() {
        return content == Content.NUMBER || content == Content.OPTIONAL_NUMBER;
    }

    /** Null when it is left out. */
    public @Nullable Object valueIn(Constraint constraint) {
        try {
            return accessor.invoke(constraint);
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
