package dev.ninesix.model;

import dev.ninesix.model.constraint.AllDotsGiven;
import dev.ninesix.model.constraint.AllXvGiven;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.Region;
import java.util.List;
import java.util.stream.IntStream;

/** A name for a family of puzzles, and the constraints that the name implies. */
public enum PuzzleType implements Slugged {
    CLASSIC,
    DIAGONAL,
    HYPER,
    ANTI_KNIGHT,
    ANTI_KING,
    NON_CONSECUTIVE,
    XV,
    KROPKI,
    GERMAN_WHISPERS,
    PALINDROME,
    RENBAN,
    KILLER,
    EVEN_ODD,
    SHESTOKU,
    THERMO,
    ARROW,
    SANDWICH,
    JIGSAW,
    /** A free mix that a user sends; it is never generated. */
    CUSTOM;

    @Override
    public List<String> aliases() {
        return switch (this) {
            case DIAGONAL -> List.of("x-sudoku");
            case HYPER -> List.of("windoku");
            case GERMAN_WHISPERS -> List.of("whispers");
            case EVEN_ODD -> List.of("odd-even");
            default -> List.of();
        };
    }

    public List<Constraint> implied() {
        return switch (this) {
            case DIAGONAL -> List.of(new Diagonal(Diagonal.Direction.MAIN), new Diagonal(Diagonal.Direction.ANTI));
            case HYPER -> List.of(window(1, 1), window(1, 5), window(5, 1), window(5, 5));
            case ANTI_KNIGHT -> List.of(new AntiKnight());
            case ANTI_KING -> List.of(new AntiKing());
            case NON_CONSECUTIVE -> List.of(new NonConsecutive());
            case XV -> List.of(new AllXvGiven());
            case KROPKI -> List.of(new AllDotsGiven());
            case CLASSIC,
                    GERMAN_WHISPERS,
                    PALINDROME,
                    RENBAN,
                    KILLER,
                    EVEN_ODD,
                    SHESTOKU,
                    THERMO,
                    ARROW,
                    SANDWICH,
                    JIGSAW,
                    CUSTOM -> List.of();
        };
    }

    private static Region window(int top, int left) {
        SquareGrid grid = SquareGrid.of(9);
        return new Region(IntStream.range(0, 9)
                .mapToObj(i -> grid.at(top + i / 3, left + i % 3))
                .toList());
    }
}
