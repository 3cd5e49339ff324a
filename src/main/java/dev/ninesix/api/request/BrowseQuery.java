package dev.ninesix.api.request;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.Field;
import dev.ninesix.library.Browse;
import dev.ninesix.library.Cursor;
import dev.ninesix.model.Difficulty;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;

/** Reads the parameters of a page of the library. */
public final class BrowseQuery {
    public static final int USUAL_LIMIT = 20;
    public static final int HIGHEST_LIMIT = 100;
    private static final List<String> FIELDS = List.of("type", "difficulty", "limit", "cursor");

    private BrowseQuery() {}

    public static Browse read(UriInfo uri) {
        Field query = Inputs.query(uri, FIELDS);
        return new Browse(
                query.get("type").optional(name -> name.constant(PuzzleType.class)),
                query.get("difficulty").optional(name -> name.constant(Difficulty.class)),
                query.get("cursor").optional(BrowseQuery::cursor),
                limit(query));
    }

    /** Asking for more than a page holds is no mistake: the rest follows the cursor. */
    public static int limit(Field query) {
        Field field = query.get("limit");
        int limit = field.orElse(Field::integer, USUAL_LIMIT);
        if (limit < 1) {
            throw field.meaningless("limit is at least 1, not " + limit);
        }
        return Math.min(limit, HIGHEST_LIMIT);
    }

    private static Cursor cursor(Field field) {
        return Cursor.parse(field.text())
                .orElseThrow(() -> field.unreadable("cursor must be the nextCursor of an earlier page"));
    }
}
