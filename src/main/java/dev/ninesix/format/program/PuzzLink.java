package dev.ninesix.format.program;

import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The links of puzz.link and of its copies on other hosts: {@code /p?genre/flags/columns/rows/cells}. */
public final class PuzzLink {
    public static final LineFormat LINK = new LineFormat(
            line -> line.contains("/p?") || line.contains("/p.html?"),
            Pattern.compile(
                    "/p(?:\\.html)?\\?([a-z]++)(?:_edit|_play)?/((?:[a-z:]{1,9}/){0,3})(\\d\\d?)/(\\d\\d?)/([\\w.-]*+)"),
            PuzzLink::read);

    /** At other sizes its boxes are not ours. */
    private static final List<Integer> SIZES = List.of(4, 6, 9, 16);

    /** A digit in hexadecimal, a run of 1 to 20 blanks from g to z, or a dot for a question mark. */
    private static final Pattern ITEM = Pattern.compile("\\G(?:-?+((?<=-)[\\da-f]{2}|[\\da-f])|[g-z.])");

    private PuzzLink() {}

    private static PuzzleBuilder read(MatchResult link) {
        int size = Integer.parseInt(link.group(3));
        if (!link.group(1).equals("sudoku")
                || !link.group(2).isEmpty()
                || !link.group(4).equals(link.group(3))
                || !SIZES.contains(size)) {
            throw PuzzleBuilder.unmatched(
                    "puzz.link's " + Refusal.quote(link.group(1) + "/" + link.group(2) + size + "/" + link.group(4)));
        }
        PuzzleBuilder builder = new PuzzleBuilder(size);
        Matcher item = ITEM.matcher(link.group(5));
        int cell = 0;
        while (cell < size * size && item.find()) {
            if (item.group(1) != null) {
                builder.give(cell, Integer.parseInt(item.group(1), 16));
            }
            cell += Math.max(1, item.group().charAt(0) - 'f');
        }
        if (cell != size * size || !link.group(5).substring(item.end()).matches("\\.*")) {
            throw Fault.INVALID_PUZZLE.because(
                    "this puzz.link link does not hold the " + size * size + " cells of its grid");
        }
        return builder;
    }
}
