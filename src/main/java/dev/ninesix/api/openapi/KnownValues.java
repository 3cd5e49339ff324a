package dev.ninesix.api.openapi;

import dev.ninesix.api.request.Feedback;
import dev.ninesix.catalog.Category;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import dev.ninesix.model.constraint.Kinds;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.play.BoardStatus;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jspecify.annotations.Nullable;

/** Describes the values of an open string. An enum in their place would break a generated client with each new one. */
final class KnownValues {
    private static final List<String> UNLISTED_RULES =
            List.of("given", "row", "column", "box", "pool", "consecutive", "shared-digit");

    private KnownValues() {}

    /** A sentence, when a field or a parameter of this name holds such strings. */
    static Optional<String> of(String name, @Nullable Schema schema) {
        Stream<String> values = switch (name) {
            case "type" -> slugs(PuzzleType.values());
            case "mixWith", "mixesWith" ->
                slugs(PuzzleType.values())
                        .filter(type ->
                                !List.of("classic", "shestoku", "custom").contains(type));
            case "kind" -> Kinds.ALL.stream().map(Kind::slug);
            case "rule" ->
                Stream.concat(
                        UNLISTED_RULES.stream(),
                        Kinds.ALL.stream().map(Kind::slug).filter(kind -> !kind.equals("connector")));
            case "technique", "techniques" -> slugs(Technique.values());
            case "difficulty" -> slugs(Difficulty.values());
            case "difficulties", "defaultDifficulty" ->
                Difficulty.GENERATED.stream().map(Difficulty::slug);
            case "layout" -> slugs(Layout.values());
            case "symmetry" -> slugs(Symmetry.values());
            case "feedback" -> slugs(Feedback.values());
            case "outcome" -> slugs(Outcome.UNIQUE, Outcome.MULTIPLE, Outcome.UNSOLVABLE);
            case "status" -> slugs(BoardStatus.values());
            case "family" -> slugs(Family.values());
            case "category" -> slugs(Category.values());
            default -> Stream.empty();
        };
        String list = values.map(value -> "`" + value + "`").collect(Collectors.joining(", "));
        return list.isEmpty() || !holdsStrings(schema) ? Optional.empty() : Optional.of("Known values: " + list + ".");
    }

    private static boolean holdsStrings(@Nullable Schema schema) {
        return schema != null
                && schema.getType() != null
                && (schema.getType().contains(Schema.SchemaType.STRING) || holdsStrings(schema.getItems()));
    }

    private static Stream<String> slugs(Slugged... constants) {
        return Arrays.stream(constants).map(Slugged::slug);
    }
}
