package dev.ninesix.api.common;

import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.language.Language;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** What a response adds to a stored puzzle. One seed gives away a whole book, so few callers are shown it. */
public record PuzzleExtras(
        boolean seed, boolean solution, @Nullable Language drawing) {
    public static final PuzzleExtras NONE = new PuzzleExtras(false, false, null);

    /** What to add to a puzzle, so that it can be played with no further request. */
    public record ExtrasQuery(
            @QueryParam("includeSolution") @Nullable Boolean includeSolution,
            @QueryParam("includeDrawing") @Nullable Boolean includeDrawing) {
        public PuzzleExtras extras(boolean withSeed, RoutingContext http) {
            Language drawing = Boolean.TRUE.equals(includeDrawing) ? LanguageChooser.of(http) : null;
            return new PuzzleExtras(withSeed, Boolean.TRUE.equals(includeSolution), drawing);
        }
    }
}
