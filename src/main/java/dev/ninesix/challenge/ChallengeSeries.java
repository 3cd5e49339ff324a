package dev.ninesix.challenge;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Variant;
import dev.ninesix.library.LookupKey;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The challenges that one request gets, edition after edition. A request that spells out a default gets the same ones as
 * a request that leaves it out, so a series can have several names. Stored challenges are found by those names, which
 * must therefore never change.
 *
 * @param names the fullest first
 * @param isUsual whether it is of its type's usual form. Those are few, and every game asks for them
 */
public record ChallengeSeries(PuzzleSpec spec, List<String> names, boolean isUsual) {
    public static ChallengeSeries of(PuzzleSpec spec) {
        if (spec.difficulty() == Difficulty.EXTREME) {
            throw Fault.NOT_OFFERED.at(
                    "/difficulty", "no challenge is extreme; choose from " + Slugged.list(Difficulty.GENERATED));
        }
        PuzzleType type = Objects.requireNonNullElse(spec.type(), PuzzleType.CLASSIC);
        // This one is not resolved, so that a stored challenge is served after its offer is withdrawn.
        if (spec.difficulty() != null && spec.equals(PuzzleSpec.of(type, spec.difficulty()))) {
            return new ChallengeSeries(
                    spec, List.of(type.slug() + "|" + spec.difficulty().slug()), true);
        }
        Order order = Catalog.resolve(spec);
        List<String> names = new ArrayList<>();
        if (spec.poolStyle() != null) {
            names.add(fullName(order) + "|" + spec.poolStyle().slug());
        }
        if (resolvesTo(
                new PuzzleSpec(
                        type, spec.difficulty(), spec.size(), spec.layout(), null, spec.mixWith(), null, spec.unique()),
                order)) {
            names.add(fullName(order));
        }
        Difficulty difficulty = order.difficulty();
        if (difficulty == null || !resolvesTo(PuzzleSpec.of(type, difficulty), order)) {
            return new ChallengeSeries(spec, names, false);
        }
        names.addAll(of(PuzzleSpec.of(type, difficulty)).names);
        return new ChallengeSeries(spec, names, true);
    }

    List<LookupKey> keys(Edition edition) {
        return names.stream()
                .map(name -> LookupKey.ofChallenge(edition.name(name)))
                .toList();
    }

    /** The edition's challenge, if it is among these. An earlier release's may have another size or pool than today's default. */
    Optional<StoredPuzzle> pick(Edition edition, Map<LookupKey, StoredPuzzle> stored) {
        return keys(edition).stream()
                .map(stored::get)
                .filter(Objects::nonNull)
                .filter(found ->
                        spec.size() == null || spec.size() == found.puzzle().size())
                .filter(found -> spec.poolStyle() == null || spec.poolStyle() == found.poolStyle())
                .findFirst();
    }

    /** The shortest name that none of these has, under which the edition's challenge is to be stored. */
    String freeName(Edition edition, Map<LookupKey, StoredPuzzle> stored) {
        return names.reversed().stream()
                .map(edition::name)
                .filter(name -> !stored.containsKey(LookupKey.ofChallenge(name)))
                .findFirst()
                .orElseThrow();
    }

    private static String fullName(Order order) {
        Difficulty difficulty = order.difficulty();
        return String.join(
                        "|",
                        order.types().stream().map(Variant::slug).collect(Collectors.joining("+")),
                        difficulty == null ? "" : difficulty.slug(),
                        Integer.toString(order.size()),
                        order.unique() ? "unique" : "open")
                + (order.layout() == Layout.ISLANDS ? "|islands" : "");
    }

    private static boolean resolvesTo(PuzzleSpec spec, Order order) {
        try {
            return Catalog.resolve(spec).equals(order);
        } catch (Refusal notOffered) {
            return false;
        }
    }
}
