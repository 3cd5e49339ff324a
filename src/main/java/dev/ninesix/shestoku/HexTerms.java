package dev.ninesix.shestoku;

import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Term;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Hexagons and numbers as the arguments of a sentence. */
record HexTerms(HexNetwork network) {
    /** A reader gives up on a longer list, and the step has every item as data. */
    static final int LONGEST_LIST = 12;

    static Term hexagon(int cell) {
        return Term.symbol("H" + (cell + 1));
    }

    static List<Term> hexagons(int... cells) {
        return shortened(
                Arrays.stream(cells).sorted().mapToObj(HexTerms::hexagon).toList());
    }

    Term number(int value) {
        return Term.number(network.number(value));
    }

    List<Term> numbers(int... values) {
        return shortened(Arrays.stream(values).sorted().mapToObj(this::number).toList());
    }

    /** Bit d is set when all the values are written with the digit d. */
    int sharedDigits(int... values) {
        return Arrays.stream(values)
                .map(value -> HexBoard.digitsOf(network.number(value)))
                .reduce(-1, (a, b) -> a & b);
    }

    private static List<Term> shortened(List<Term> items) {
        int shown = LONGEST_LIST / 2;
        Term others = Term.name("shestoku.others", Term.number(items.size() - shown));
        return items.size() <= LONGEST_LIST
                ? items
                : Stream.concat(items.stream().limit(shown), Stream.of(others)).toList();
    }
}
