package dev.ninesix.api.files;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.format.Credits;
import dev.ninesix.format.ExportFormat;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Slugged;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.FILES)
public class ExportResource {
    private final PuzzleResolver puzzles;

    ExportResource(PuzzleResolver puzzles) {
        this.puzzles = puzzles;
    }

    @GET
    @Path("/{id}/export")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.WILDCARD)
    @Operation(
            operationId = "exportPuzzle",
            summary = "Write a puzzle for another program",
            description = "A 422 when the format cannot hold the puzzle. No export holds the solution.")
    @APIResponse(
            responseCode = "200",
            description = "The file or the link.",
            content = @Content(mediaType = MediaType.TEXT_PLAIN, schema = @Schema(type = SchemaType.STRING)))
    public Uni<RestResponse<String>> export(
            @PathParam("id") String id, @BeanParam ExportQuery query, @Context RoutingContext http) {
        ExportFormat format = query.format();
        if (format == null) {
            throw Fault.UNREADABLE_REQUEST.at(
                    "/format", "format is missing; use one of " + Slugged.list(List.of(ExportFormat.values())));
        }
        String mediaType = format == ExportFormat.FPUZZLES ? MediaType.APPLICATION_JSON : "text/plain;charset=UTF-8";
        return puzzles.stored(id, http)
                .map(stored -> CacheHeaders.file(
                                CacheHeaders.LASTING, format.write(stored.puzzle(), credits(stored)), mediaType)
                        .header(
                                HttpHeaders.CONTENT_DISPOSITION,
                                "inline; filename=\"" + stored.id() + extension(format) + "\"")
                        .build());
    }

    private static Credits credits(StoredPuzzle stored) {
        return stored.provenance() instanceof Provenance.Handmade set
                ? new Credits(set.title(), set.author())
                : Credits.NONE;
    }

    private static String extension(ExportFormat format) {
        return switch (format) {
            case LINE, SUDOKUPAD -> ".txt";
            case SDK -> ".sdk";
            case FPUZZLES -> ".json";
        };
    }

    @RegisterForReflection
    public record ExportQuery(
            @QueryParam("format")
            @Parameter(required = true)
            @Schema(
                    description =
                            "`line` and `sdk` hold a classic. `fpuzzles` is JSON, and `sudokupad` is a link that plays it.",
                    implementation = String.class,
                    enumeration = {"line", "sdk", "fpuzzles", "sudokupad"},
                    examples = "sudokupad")
            @Nullable
            ExportFormat format) {}
}
