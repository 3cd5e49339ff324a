package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import java.util.List;
import java.util.stream.Stream;

/** Asks for {@code count} puzzles like {@code each}, numbered from {@code offset}. */
public record BatchRequest(GenerateRequest each, int offset, int count) {
    public static final List<String> FIELDS = Stream.concat(
                    GenerateRequest.FIELDS.stream(), Stream.of("count", "offset"))
            .toList();
    public static final int HIGHEST_OFFSET = 1_000_000_000;

    public static BatchRequest read(byte[] json, int mostPuzzles) {
        Field body = Field.parse(json).object(FIELDS);
        GenerateRequest each = GenerateRequest.read(body, false);
        Field count = body.get("count");
        if (count.integer() > mostPuzzles) {
            throw count.tooLarge("a batch may have " + mostPuzzles + " puzzles, not " + count.integer()
                    + "; ask for the rest with offset");
        }
        return new BatchRequest(each, offset(body), count.integer(1, mostPuzzles));
    }

    /** The number of the first item. */
    public static int offset(Field fields) {
        return fields.get("offset").orElse(offset -> offset.integer(0, HIGHEST_OFFSET), 0);
    }
}
