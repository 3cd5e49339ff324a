package dev.ninesix.format.program;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The game IDs of Solo, in Simon Tatham's Portable Puzzle Collection: {@code params:grid[,regions][,cages,sums]}. */
final class Solo {
    /** The rules, then the symmetry and the difficulty, which only steer Solo's generator. */
    private static final Pattern OPTIONS = Pattern.compile("(?:[jxka]|[rm]d?\\d|d[tbiaeu])*");

    private static final Pattern RUN_OR_NUMBER = Pattern.compile("[a-z]|\\d{1,3}");

    static PuzzleBuilder read(MatchResult id) {
        if (id.group(5) != null) {
            throw Fault.UNSUPPORTED_RULE.because(
                    "this is a random seed of Solo, which holds no puzzle; copy the game ID instead");
        }
        String options = Objects.requireNonNullElse(id.group(4), "");
        if (!OPTIONS.matcher(options).matches()) {
            throw PuzzleBuilder.unmatched("Solo's options " + Refusal.quote(options));
        }
        int boxHeight = Integer.parseInt(id.group(id.group(3) == null ? 1 : 3));
        PuzzleBuilder builder =
                new PuzzleBuilder(boxHeight * (id.group(3) == null ? Integer.parseInt(id.group(2)) : 1));
        boolean jigsaw = options.contains("j");
        boolean killer = options.contains("k");
        List<String> parts = List.of(id.group(6).split(",|%2C"));
        int needed = 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0);
        if (parts.size() != needed) {
            throw damaged("has " + parts.size() + " parts, but needs " + needed);
        }
        int[] givens = numbers(parts.getFirst(), builder.grid());
        IntStream.range(0, givens.length).forEach(cell -> builder.give(cell, givens[cell]));
        if (jigsaw) {
            builder.regions(walls(parts.get(1), builder.grid().size())::of);
        } else {
            builder.boxes(boxHeight);
        }
        if (killer) {
            int[] sums = numbers(parts.getLast(), builder.grid());
            builder.cages(walls(parts.get(needed - 2), builder.grid().size())::of, cell -> sums[cell]);
        }
        if (options.contains("x")) {
            builder.imply(PuzzleType.DIAGONAL);
        }
        return builder;
    }

    /** A letter is a run of 1 to 26 empty cells. */
    private static int[] numbers(String text, SquareGrid grid) {
        int[] numbers = new int[grid.cellCount()];
        int cell = 0;
        for (Matcher item = RUN_OR_NUMBER.matcher(text); item.find(); cell++) {
            char first = item.group().charAt(0);
            if (first >= 'a') {
                cell += first - 'a';
            } else if (cell < numbers.length) {
                numbers[cell] = Integer.parseInt(item.group());
            }
        }
        if (cell != numbers.length) {
            throw damaged("lists " + cell + " cells, but its grid has " + numbers.length);
        }
        return numbers;
    }

    /** The borders within each row come first, then those within each column, and then a wall that ends the list. */
    private static UnionFind walls(String text, int size) {
        int half = size * (size - 1);
        UnionFind patches = new UnionFind(size * size);
        int border = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int gaps = c == '_' ? 0 : Math.min(25, c - 'a' + 1);
            if (gaps < 0 || border + gaps > 2 * half) {
                throw damaged("has damaged borders");
            }
            for (; gaps > 0; gaps--, border++) {
                int line = border % half / (size - 1);
                int place = border % (size - 1);
                int cell = border < half ? line * size + place : place * size + line;
                patches.join(cell, cell + (border < half ? 1 : size));
            }
            border += c == 'z' ? 0 : 1;
        }
        if (border != 2 * half + 1) {
            throw damaged("has too few borders");
        }
        return patches;
    }

    private static Refusal damaged(String how) {
        return Fault.INVALID_PUZZLE.because("this Solo game ID " + how);
    }
}
