package dev.ninesix.format.program;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.constraint.Cage;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The {@code 3x3::k:} strings of killer forums. Each cell is 256 times its cage's sum, plus the cage's number. */
public final class KillerString {
    public static final LineFormat FORMAT = new LineFormat(
            line -> line.contains(":k:"), Pattern.compile("3x3:(\\w?):k:([\\w:]*+)"), KillerString::read);

    private KillerString() {}

    private static PuzzleBuilder read(MatchResult match) {
        List<String> cells = List.of(match.group(2).split(":"));
        if (cells.size() != 81 || !cells.stream().allMatch(cell -> cell.matches("\\d{1,6}"))) {
            throw Fault.INVALID_PUZZLE.because(
                    "a killer string has 81 numbers and nothing else, but this one has " + cells.size() + " fields");
        }
        PuzzleBuilder builder = new PuzzleBuilder(9);
        builder.groups(cell -> Integer.parseInt(cells.get(cell))).forEach((number, cage) -> {
            if (number >= 256) {
                builder.add(new Cage(cage, number / 256));
            }
        });
        if (match.group(1).equals("d")) {
            builder.imply(PuzzleType.DIAGONAL);
        } else if (!match.group(1).isEmpty()) {
            throw PuzzleBuilder.unmatched("the killer string's option " + Refusal.quote(match.group(1)));
        }
        return builder;
    }
}
