package dev.ninesix.challenge;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.FormerKeys;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.library.LookupKey;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Slugged;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The challenges that one request gets, edition after edition. A request that spells out a default gets the same ones as
 * a request that leaves it out, so a series can have several names. Stored challenges are found by those names, which
 * must therefore never change.
 *
 * @param names the fullest first
 * @param formerNames where an earlier release stored the same request
 * @param isUsual whether it is of its type's usual form. Those are few, and every game asks for them
 */
public record ChallengeSeries(PuzzleSpec spec, List<String> names, List<String> formerNames, boolean isUsual) {
    /** That of release 1.1.0, the last with other default sizes of Shestoku. */
    private static final int LAST_FORMER_GENERATOR = 2;

    public static ChallengeSeries of(PuzzleSpec spec) {
        if (spec.difficulty() == Difficulty.EXTREME) {
            throw Fault.NOT_OFFERED.at(
                    "/difficulty", "no challenge is extreme; choose from " + Slugged.list(Difficulty.GENERATED));
        }
        PuzzleType type = spec.typeOrClassic();
        // This one is not resolved, so that a stored challenge is served after its offer is withdrawn.
        if (spec.difficulty() != null && spec.equals(PuzzleSpec.of(type, spec.difficulty()))) {
            return new ChallengeSeries(
                    spec, List.of(type.slug() + "|" + spec.difficulty().slug()), List.of(), true);
        }
        Order order = Catalog.resolve(spec);
        List<String> names = new ArrayList<>();
        if (spec.poolStyle() != null) {
            names.add(fullName(order) + "|" + spec.poolStyle().slug());
        }
        Difficulty difficulty = order.difficulty();
        boolean usual = difficulty != null && resolvesTo(PuzzleSpec.of(type, difficulty), order);
        PuzzleSpec anyPool = new PuzzleSpec(
                type, spec.difficulty(), spec.size(), spec.layout(), null, spec.mixWith(), null, spec.unique());
        if (order.maxGivens() != null || ((!usual || spec.size() != null) && resolvesTo(anyPool, order))) {
            names.add(fullName(order));
        }
        if (usual) {
            names.addAll(of(PuzzleSpec.of(type, difficulty)).names);
        }
        return new ChallengeSeries(spec, names, formerNames(spec), usual);
    }

    List<LookupKey> keys(Edition edition) {
        return Stream.concat(formerNames.stream(), names.stream())
                .distinct()
                .map(name -> LookupKey.ofChallenge(edition.name(name)))
                .toList();
    }

    /** The edition's challenge, if it is among these. */
    Optional<StoredPuzzle> pick(Edition edition, Map<LookupKey, StoredPuzzle> stored) {
        Function<String, @Nullable StoredPuzzle> named = name -> stored.get(LookupKey.ofChallenge(edition.name(name)));
        Stream<StoredPuzzle> former = formerNames.stream()
                .map(named)
                .filter(Objects::nonNull)
                .filter(found -> Objects.requireNonNullElse(found.provenance().generator(), Generator.VERSION)
                        <= LAST_FORMER_GENERATOR);
        return Stream.concat(former, names.stream().map(named).filter(Objects::nonNull))
                .filter(this::hasAskedShape)
                .findFirst();
    }

    /** Whether any puzzle under one of its names will do. An earlier release's Shestoku may have another size or pool. */
    boolean isKnownByName() {
        return spec.type() != PuzzleType.SHESTOKU;
    }

    /** Refuses a puzzle that a game which asks for this series would not expect. */
    void checkFits(StoredPuzzle chosen) {
        Puzzle puzzle = chosen.puzzle();
        // A setter's puzzle may be of a type and a difficulty that do not generate.
        Order order = Catalog.offered(spec).orElse(null);
        Difficulty difficulty = order == null ? spec.difficulty() : order.difficulty();
        checkSame("type", puzzle.type().slug(), spec.typeOrClassic().slug());
        checkSame("difficulty", chosen.difficulty(), difficulty == null ? null : difficulty.slug());
        if (order == null) {
            return;
        }
        if (chosen.provenance().credit() == null) {
            checkSame("mixWith", chosen.provenance().mixWith(), order.mixSlugs());
        }
        if (order.layout() == null || spec.size() != null) {
            checkSame("size", puzzle.size(), order.size());
        }
        if (order.unique()) {
            checkSame("unique", chosen.unique(), true);
        }
        if (order.layout() != null) {
            checkSame(
                    "layout",
                    layoutOf(puzzle).orElse(order.layout()).slug(),
                    order.layout().slug());
            checkSame(
                    "poolStyle",
                    Objects.requireNonNull(chosen.poolStyle()).slug(),
                    Objects.requireNonNull(order.poolStyle()).slug());
        }
    }

    /** Only islands come in several pieces. One island is a cluster too. */
    private static Optional<Layout> layoutOf(Puzzle shestoku) {
        HexBoard board = (HexBoard) shestoku.geometry();
        return board.isInPieces()
                ? Optional.of(Layout.ISLANDS)
                : Optional.of(Layout.CLUSTER).filter(unused -> board.size() != 7);
    }

    private static void checkSame(String field, @Nullable Object ofPuzzle, @Nullable Object ofChallenge) {
        if (!Objects.equals(ofPuzzle, ofChallenge)) {
            throw Fault.INVALID_REQUEST.at(
                    "/puzzleId",
                    "the puzzle's %s is %s, but this challenge's is %s; name the puzzle's in the query"
                            .formatted(
                                    field, Objects.toString(ofPuzzle, "none"), Objects.toString(ofChallenge, "none")));
        }
    }

    private boolean hasAskedShape(StoredPuzzle found) {
        return (spec.size() == null || spec.size() == found.puzzle().size())
                && (spec.poolStyle() == null || spec.poolStyle() == found.poolStyle());
    }

    /** The shortest name that none of these has, under which the edition's challenge is to be stored. */
    String freeName(Edition edition, Map<LookupKey, StoredPuzzle> stored) {
        return names.reversed().stream()
                .map(edition::name)
                .filter(name -> !stored.containsKey(LookupKey.ofChallenge(name)))
                .findFirst()
                .orElseThrow();
    }

    /** A size that was the default had the short name, and a unique one with no size had that default in its name. */
    private static List<String> formerNames(PuzzleSpec spec) {
        if (spec.type() != PuzzleType.SHESTOKU || spec.layout() == Layout.ISLANDS) {
            return List.of();
        }
        return FormerKeys.of(spec).stream()
                // An order's key starts with its type, size and difficulty.
                .map(key -> key.split("\\|", -1))
                .map(key ->
                        key[0] + "|" + key[2] + (Boolean.TRUE.equals(spec.unique()) ? "|" + key[1] + "|unique" : ""))
                .toList();
    }

    private static String fullName(Order order) {
        Difficulty difficulty = order.difficulty();
        return String.join(
                        "|",
                        order.typeSlugs(),
                        difficulty == null ? "" : difficulty.slug(),
                        Integer.toString(order.size()),
                        order.unique() ? "unique" : "open")
                + (order.layout() == Layout.ISLANDS ? "|islands" : "")
                + (order.maxGivens() == null ? "" : "|givens-" + order.maxGivens());
    }

    private static boolean resolvesTo(PuzzleSpec spec, Order order) {
        return Catalog.offered(spec).filter(order::equals).isPresent();
    }
}
