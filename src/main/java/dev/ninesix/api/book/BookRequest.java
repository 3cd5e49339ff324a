package dev.ninesix.api.book;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.book.Book;
import dev.ninesix.book.Trim;
import dev.ninesix.book.Typeface;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(description = "A book of up to 500 puzzles.")
public record BookRequest(
        @Schema(maxLength = LONGEST_TITLE) @JsonProperty(required = true)
        String title,

        @Schema(implementation = String.class, description = "`a4`, the default, `a5`, `letter` or `6x9in`.") @Nullable
        Trim page,

        @Schema(description = "1, the default, 2, 4 or 6.") @Nullable
        Integer perPage,

        @Schema(description = "Gives the same puzzles again. The default is a random one.", maxLength = LONGEST_SEED)
        @Nullable
        String seed,

        @Schema(description = "False leaves out the solutions at the back.") @Nullable
        Boolean solutions,

        @Schema(minItems = 1, maxItems = Book.MOST_SECTIONS) @JsonProperty(required = true)
        List<SectionRequest> sections) {
    static final int LONGEST_TITLE = 100;

    /** It leaves room for a section's number in the seed of a batch. */
    static final int LONGEST_SEED = 60;

    public BookRequest {
        RequestChecks.legible("title", title, LONGEST_TITLE);
        title = Typeface.check(title, "/title");
        RequestChecks.storable("seed", seed, LONGEST_SEED);
        if (perPage != null && !Book.PER_PAGE.contains(perPage)) {
            throw RequestChecks.invalid("perPage", "perPage is " + Refusal.choices(Book.PER_PAGE) + ", not " + perPage);
        }
        RequestChecks.range("sections", sections.size(), 1, Book.MOST_SECTIONS);
        int puzzles = sections.stream().mapToInt(SectionRequest::length).sum();
        if (puzzles > Book.MOST_PUZZLES) {
            throw Fault.TOO_LARGE.at("/sections", "a book may have " + Book.MOST_PUZZLES + " puzzles, not " + puzzles);
        }
    }

    Book with(List<Book.Section> filled) {
        return new Book(
                title,
                Objects.requireNonNullElse(page, Trim.A4),
                Objects.requireNonNullElse(perPage, 1),
                !Boolean.FALSE.equals(solutions),
                filled);
    }

    @RegisterForReflection
    @Schema(description = "Send either `generate` with `count`, or `puzzleIds`.")
    public record SectionRequest(
            @Schema(
                    description = "The default is the name of the type, or the section's number.",
                    maxLength = LONGEST_TITLE)
            @Nullable
            String title,

            @Nullable GenerateRequest generate,
            @Schema(minimum = "1") @Nullable Integer count,

            @Schema(description = "Stored puzzles, in this order.") @Nullable
            List<String> puzzleIds) {
        public SectionRequest {
            RequestChecks.legible("title", title, LONGEST_TITLE);
            title = title == null ? null : Typeface.check(title, "/title");
            if ((generate == null) == (puzzleIds == null || puzzleIds.isEmpty())) {
                throw RequestChecks.invalid("generate", "a section has either generate or puzzleIds");
            }
            if ((generate == null) != (count == null)) {
                throw RequestChecks.invalid("count", "count goes with generate, and only with it");
            }
            if (count != null && count > Book.MOST_PUZZLES) {
                throw Fault.TOO_LARGE.at("/count", "a book may have " + Book.MOST_PUZZLES + " puzzles, not " + count);
            }
            RequestChecks.range("count", count, 1, Book.MOST_PUZZLES);
        }

        List<String> ids() {
            return Objects.requireNonNullElse(puzzleIds, List.of());
        }

        int length() {
            return count == null ? ids().size() : count;
        }
    }
}
