package dev.ninesix.api.picture;

import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Theme;
import jakarta.ws.rs.QueryParam;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** How a picture is to look. */
public record StyleQuery(
        @QueryParam("theme")
        @Schema(
                description = "`print` tells every clue apart without colour, and `contrast` is for low vision.",
                implementation = String.class,
                enumeration = {"screen", "print", "dark", "contrast"},
                defaultValue = "screen")
        @Nullable
        Theme theme,

        @QueryParam("pool")
        @Schema(description = "Lists a Shestoku's numbers under it. The default is true in print only.")
        @Nullable
        Boolean pool,

        @QueryParam("rules")
        @Schema(description = "States under the board the rules that the drawing does not.", defaultValue = "true")
        @Nullable
        Boolean rules,

        @QueryParam("title")
        @Schema(
                description = "A heading above the board. The default is a setter's title and name.",
                maxLength = LONGEST_TITLE)
        @Nullable
        String title,

        @QueryParam("labels")
        @Schema(
                description = "Writes its name in each hexagon of a Shestoku, as hints call them.",
                defaultValue = "false")
        @Nullable
        Boolean labels) {
    private static final int LONGEST_TITLE = 100;

    public StyleQuery {
        RequestChecks.storable("title", title, LONGEST_TITLE);
    }

    Picture.Style styleFor(@Nullable StoredPuzzle stored) {
        return new Picture.Style(
                Objects.requireNonNullElse(theme, Theme.SCREEN),
                Objects.requireNonNullElse(pool, theme == Theme.PRINT),
                Objects.requireNonNullElse(rules, true),
                title == null ? credit(stored) : title,
                Boolean.TRUE.equals(labels));
    }

    public static @Nullable String credit(@Nullable StoredPuzzle stored) {
        Provenance.Handmade set = stored == null ? null : stored.provenance().credit();
        if (set == null) {
            return null;
        }
        String credit =
                Stream.of(set.title(), set.author()).filter(Objects::nonNull).collect(Collectors.joining(" · "));
        return credit.isEmpty() ? null : credit;
    }
}
