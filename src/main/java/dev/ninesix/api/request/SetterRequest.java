package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import dev.ninesix.library.Provenance;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle that a person has set, and its credit. */
public record SetterRequest(Puzzle puzzle, Provenance.Handmade credit) {
    public static final List<String> FIELDS = List.of("puzzle", "title", "author");
    public static final int LONGEST_CREDIT = 200;

    public static SetterRequest read(byte[] json, Inputs inputs) {
        Field body = Field.parse(json).object(FIELDS);
        Provenance.Handmade credit = new Provenance.Handmade(credit(body.get("title")), credit(body.get("author")));
        return new SetterRequest(inputs.puzzle(body.get("puzzle")), credit);
    }

    private static @Nullable String credit(Field field) {
        return field.optional(text -> Names.legible(text, Inputs.storable(text, text.text(), LONGEST_CREDIT)));
    }
}
