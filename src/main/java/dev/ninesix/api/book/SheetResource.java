package dev.ninesix.api.book;

import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.book.PageSize;
import dev.ninesix.book.Sheet;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/sheets")
@Tag(name = Tags.FILES)
public class SheetResource {
    private final PrintedPuzzleSource source;
    private final SearchPool searches;

    SheetResource(PrintedPuzzleSource source, SearchPool searches) {
        this.source = source;
        this.searches = searches;
    }

    @POST
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(BookResource.PDF)
    @Operation(
            operationId = "printSheet",
            summary = "Print one page",
            description =
                    "A PDF for a newspaper or a class: up to six puzzles with their rules, and earlier solutions in small.")
    @APIResponse(
            responseCode = "200",
            description = "The page.",
            content =
                    @Content(
                            mediaType = BookResource.PDF,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @BodyExample(name = "one puzzle", body = "{puzzleIds: [ID], title: Friday}")
    public Uni<RestResponse<byte[]>> print(SheetRequest request, @Context RoutingContext http) {
        PageSize page = request.pageSize();
        List<String> solutionIds = Objects.requireNonNullElse(request.solutionIds(), List.of());
        return source.find(request.puzzleIds(), "/puzzleIds", http)
                .chain(puzzles -> source.find(solutionIds, "/solutionIds", http)
                        .map(solutions -> new Sheet(request.title(), page, puzzles, solutions)))
                .chain(sheet -> searches.run(sheet::toPdf))
                .map(pdf -> CacheHeaders.file(CacheHeaders.NEVER, pdf.bytes(), BookResource.PDF)
                        .header("Content-Disposition", "attachment; filename=\"sheet.pdf\"")
                        .build());
    }
}
