package dev.ninesix.catalog;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.NotOfferedException;
import dev.ninesix.model.PuzzleType;
import java.util.List;
import java.util.stream.Stream;

/** The sizes and difficulties at which each sudoku type generates reliably. */
final class SudokuOffers {
    private SudokuOffers() {}

    static List<Offer> of(PuzzleType type) {
        return Stream.of(9, 4, 6, 16)
                .map(size -> new Offer(size, null, at(type, size)))
                .filter(offer -> !offer.difficulties().isEmpty())
                .toList();
    }

    /** @throws NotOfferedException when there are none at this size */
    static List<Difficulty> difficulties(PuzzleType type, int size) {
        List<Difficulty> offered = at(type, size);
        if (offered.isEmpty()) {
            List<Integer> sizes = of(type).stream().map(Offer::size).sorted().toList();
            throw new NotOfferedException(
                    "size", type.slug() + " is not offered at size " + size + "; choose from " + sizes);
        }
        return offered;
    }

    private static List<Difficulty> at(PuzzleType type, int size) {
        return switch (size) {
            case 4 -> type == PuzzleType.CLASSIC ? List.of(Difficulty.EASY) : List.of();
            case 6 -> atSix(type);
            case 9 -> Difficulty.GENERATED;
            case 16 -> type == PuzzleType.CLASSIC ? Difficulty.GENERATED : List.of();
            default -> List.of();
        };
    }

    /** The gaps are tiers so rare that a search of several seconds often finds none. */
    private static List<Difficulty> atSix(PuzzleType type) {
        return switch (type) {
            case HYPER -> List.of();
            case ANTI_KNIGHT -> List.of(Difficulty.EASY, Difficulty.MEDIUM);
            case EVEN_ODD -> List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.EXPERT);
            default -> Difficulty.GENERATED;
        };
    }
}
