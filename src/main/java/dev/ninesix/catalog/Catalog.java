package dev.ninesix.catalog;

import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.NotOfferedException;
import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.Slugged;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What can be generated, and the way from a request to an order. */
public final class Catalog {
    private static final List<PuzzleType> TYPES = Arrays.stream(PuzzleType.values())
            .filter(type -> type != PuzzleType.CUSTOM)
            .toList();

    private Catalog() {}

    public static List<PuzzleType> types() {
        return TYPES;
    }

    public static Difficulty defaultDifficulty(PuzzleType type) {
        return type == PuzzleType.KILLER ? Difficulty.HARD : Difficulty.MEDIUM;
    }

    /** A sudoku's offers start with size 9. */
    public static List<Offer> offers(PuzzleType type) {
        return type == PuzzleType.SHESTOKU ? ShestokuOrders.offers() : SudokuOffers.of(type);
    }

    /** The types that this one generates with at size 9 and its default difficulty. */
    public static List<PuzzleType> mixesWith(PuzzleType type) {
        return TYPES.stream().filter(other -> Mixes.isOffered(type, other)).toList();
    }

    /**
     * Fills in the defaults.
     *
     * @throws NotOfferedException when no such puzzle can be generated
     */
    public static Order resolve(Wish wish) {
        PuzzleType type = Objects.requireNonNullElse(wish.type(), PuzzleType.CLASSIC);
        if (type == PuzzleType.CUSTOM) {
            throw new NotOfferedException(
                    "type",
                    "custom names a puzzle that you send; choose from " + Slugged.list(TYPES)
                            + ", which generate can combine with mixWith");
        }
        return type == PuzzleType.SHESTOKU ? ShestokuOrders.resolve(wish) : SudokuOrders.resolve(type, wish);
    }

    /** The asked difficulty if it is offered; with none asked, the offered one nearest to the type's default. */
    static Difficulty choose(PuzzleType type, int size, @Nullable Difficulty asked, List<Difficulty> offered) {
        if (asked == null) {
            int usual = Difficulty.GENERATED.indexOf(defaultDifficulty(type));
            return Collections.min(
                    offered, Comparator.comparingInt(each -> Math.abs(Difficulty.GENERATED.indexOf(each) - usual)));
        }
        if (!offered.contains(asked)) {
            throw new NotOfferedException(
                    "difficulty",
                    asked.slug() + " is not offered for " + type.slug() + " at size " + size + "; choose from "
                            + Slugged.list(offered));
        }
        return asked;
    }

    static void refuseIf(boolean refused, String field, String detail) {
        if (refused) {
            throw new NotOfferedException(field, detail);
        }
    }
}
