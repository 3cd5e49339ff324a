package dev.ninesix.api.catalog;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.Offer;
import dev.ninesix.catalog.OfferTimes;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.language.Language;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "TypeEntry")
public record TypeResponse(
        String type,
        String name,
        String family,
        String category,
        String icon,
        List<String> rules,
        List<String> strategy,
        List<LegendResponse> legend,
        String defaultDifficulty,
        List<OfferResponse> offers,
        List<String> mixesWith) {
    public static TypeResponse of(PuzzleType type, Language language) {
        return new TypeResponse(
                type.slug(),
                language.title(type.title()),
                type.family().slug(),
                type.category().slug(),
                type.icon(),
                language.sentences(type.rules()),
                language.numbered(type.tipsKey()),
                type.legend().stream().map(LegendResponse::of).toList(),
                type.defaultDifficulty().slug(),
                type.offers().stream()
                        .map(offer -> OfferResponse.of(type, offer))
                        .toList(),
                Catalog.mixesWith(type).stream().map(PuzzleType::slug).toList());
    }

    @Schema(name = "LegendItem")
    public record LegendResponse(String kind, String color) {
        static LegendResponse of(Kind kind) {
            return new LegendResponse(kind.slug(), kind.colour());
        }
    }

    @Schema(name = "Offer")
    public record OfferResponse(
            int size,
            @Nullable String layout,
            List<String> difficulties,
            Map<String, Double> minutes,
            @Nullable Map<String, List<String>> poolStyles) {
        static OfferResponse of(PuzzleType type, Offer offer) {
            Map<String, Double> minutes = new LinkedHashMap<>();
            OfferTimes.typical(type, offer).forEach((difficulty, typical) -> minutes.put(difficulty.slug(), typical));
            Map<String, List<String>> poolStyles = new TreeMap<>();
            offer.poolStyles()
                    .forEach((style, reached) -> poolStyles.put(
                            style.slug(), reached.stream().map(Difficulty::slug).toList()));
            Layout layout = offer.layout();
            return new OfferResponse(
                    offer.size(),
                    layout == null ? null : layout.slug(),
                    offer.difficulties().stream().map(Difficulty::slug).toList(),
                    minutes,
                    poolStyles.isEmpty() ? null : poolStyles);
        }
    }
}
