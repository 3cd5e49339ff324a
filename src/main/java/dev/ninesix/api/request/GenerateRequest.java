package dev.ninesix.api.request;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.Wish;
import dev.ninesix.document.Field;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks for one puzzle. The seed is random when absent. */
public record GenerateRequest(
        Wish wish,
        @Nullable String seed,
        boolean includeSolution,
        @Nullable Boolean listed) {
    public static final List<String> FIELDS = List.of(
            "type",
            "difficulty",
            "seed",
            "size",
            "layout",
            "technique",
            "mixWith",
            "symmetry",
            "unique",
            "includeSolution",
            "listed");
    public static final int LONGEST_SEED = 64;

    /** What a batch adds to its seed. It is not counted, so that any item of a batch can be asked for alone. */
    private static final Pattern ITEM_NUMBER = Pattern.compile("/[0-9]{1,10}\\z");

    /** No body at all asks for every default. */
    public static GenerateRequest read(byte[] json) {
        Field body = Field.parse(json);
        return read(body.isPresent() ? body.object(FIELDS) : body, true);
    }

    public static GenerateRequest read(UriInfo uri) {
        return read(Inputs.query(uri, FIELDS), true);
    }

    static GenerateRequest read(Field fields, boolean single) {
        Wish wish = new Wish(
                fields.get("type").optional(name -> name.constant(PuzzleType.class)),
                fields.get("difficulty").optional(name -> name.constant(Difficulty.class)),
                fields.get("size").optional(Field::integer),
                fields.get("layout").optional(name -> name.constant(Layout.class)),
                fields.get("technique").optional(name -> name.constant(Technique.class)),
                fields.get("mixWith").items().stream()
                        .map(name -> name.constant(PuzzleType.class))
                        .toList(),
                fields.get("symmetry").optional(name -> name.constant(Symmetry.class)),
                fields.get("unique").optional(Field::bool));
        return new GenerateRequest(
                wish,
                fields.get("seed").optional(seed -> seed(seed, single)),
                fields.get("includeSolution").orElse(Field::bool, false),
                fields.get("listed").optional(Field::bool));
    }

    private static String seed(Field field, boolean single) {
        String seed = field.textOrNumber();
        Inputs.storable(field, single ? ITEM_NUMBER.matcher(seed).replaceFirst("") : seed, LONGEST_SEED);
        return seed;
    }
}
