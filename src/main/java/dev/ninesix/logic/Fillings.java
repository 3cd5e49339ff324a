package dev.ninesix.logic;

import static dev.ninesix.logic.Words.allOf;
import static dev.ninesix.logic.Words.and;
import static dev.ninesix.logic.Words.or;

import dev.ninesix.network.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Says what a clue still asks of its open cells and, when they are few enough to read, lists the ways to meet it. */
final class Fillings {
    private static final int MOST_WAYS = 6;
    private static final int MOST_SETS = 12;

    private final Words words;
    private final Notes notes;

    Fillings(Words words) {
        this.words = words;
        notes = words.notes;
    }

    /** From the placed digits alone. */
    String atSight(Clue clue) {
        int[] options = Arrays.stream(clue.cells)
                .map(cell -> notes.placed[cell] == 0 ? notes.topology.allDigits : notes.placed[cell])
                .toArray();
        List<String> open = words.cells(words.open(clue.cells));
        return switch (clue) {
            case SetClue group ->
                task(group, open) + (open.size() == 1 && !group.runs ? "" : sets(group, options, ", which takes "));
            case SumClue arrow -> task(arrow, open) + range(arrow);
            case SandwichClue sandwich -> new SandwichWording(words, sandwich).atSight();
            case PairClue pair -> task(pair, open);
        };
    }

    /** From the candidates. */
    String fromCandidates(Clue clue) {
        if (clue instanceof SandwichClue sandwich) {
            return new SandwichWording(words, sandwich).fromCandidates();
        }
        int[] options = new int[clue.cells.length];
        clue.read(notes, options);
        return task(clue, withCandidates(clue)) + listing(clue, options, List.of(options));
    }

    /** From the candidates, given that one of the places holds the digit. */
    String holding(Clue clue, int bit, int[] places) {
        int[] options = new int[clue.cells.length];
        clue.read(notes, options);
        List<int[]> cases = new ArrayList<>();
        for (int place : places) {
            cases.add(IntStream.range(0, options.length)
                    .map(i -> clue.cells[i] == place ? bit : options[i])
                    .toArray());
        }
        return task(clue, withCandidates(clue)) + listing(clue, options, cases);
    }

    /** What a total leaves for the open cells of a sum; nothing when it has only one cell. */
    String restOf(SumClue sum, int total) {
        int placed = placedTotal(sum.cells);
        String rest = placed == 0 ? "" : ", of which " + placed + " is placed and " + (total - placed) + " is left";
        int[] options = new int[sum.cells.length];
        if (sum.read(notes, options) == 1) {
            return rest;
        }
        return rest + ". The open cells are " + and(withCandidates(sum)) + listing(sum, options, List.of(options));
    }

    private List<String> withCandidates(Clue clue) {
        return Arrays.stream(words.open(clue.cells))
                .mapToObj(words::withCandidates)
                .toList();
    }

    private String task(Clue clue, List<String> open) {
        String name = words.name(clue.origin);
        int placed = notes.placedIn(clue.cells);
        String cells = and(open);
        if (clue instanceof PairClue) {
            return words.demand(clue.origin) + ", here " + cells;
        }
        if (clue instanceof SetClue group && group.runs) {
            return name + " is a run of " + clue.cells.length + " digits"
                    + (placed == 0 ? " in " + cells : " with " + allOf(placed) + ", and has " + cells + " to fill");
        }
        if (clue instanceof SetClue group) {
            int total = Digits.sum(group.sets[0]) - Digits.sum(placed);
            String verb = Integer.bitCount(group.sets[0]) > clue.cells.length
                    ? " must differ"
                    : (open.size() == 1 ? " must make up the last " : " add up to ") + total;
            return "in " + name + ", " + (placed == 0 ? "" : "which has " + allOf(placed) + ", ") + cells + verb;
        }
        int circle = clue.cells[clue.cells.length - 1];
        List<String> terms = Arrays.stream(clue.cells)
                .mapToObj(cell -> notes.placed[cell] != 0 ? words.entry(cell) : open.get(indexAmongOpen(clue, cell)))
                .toList();
        List<String> shaft = terms.subList(0, terms.size() - 1);
        return "on the arrow, " + and(shaft) + (shaft.size() == 1 ? " equals " : " add up to ")
                + (notes.placed[circle] == 0 ? "the circle " : "") + terms.getLast();
    }

    private int indexAmongOpen(Clue clue, int cell) {
        return (int) Arrays.stream(words.open(clue.cells))
                .takeWhile(other -> other != cell)
                .count();
    }

    private String range(SumClue arrow) {
        int[] shaft = Arrays.copyOf(arrow.cells, arrow.cells.length - 1);
        if (words.open(arrow.cells).length == 1) {
            return "";
        }
        int[] open = words.open(shaft);
        boolean anyDiffer = Arrays.stream(open)
                .anyMatch(a -> Arrays.stream(shaft)
                        .anyMatch(b -> notes.topology.drawnSight().joins(a, b)));
        return ". Each digit is from 1 to " + notes.topology.size
                + (anyDiffer ? ", and cells that see each other differ" : "");
    }

    private String listing(Clue clue, int[] options, List<int[]> cases) {
        Set<String> ways = new LinkedHashSet<>();
        for (int[] each : cases) {
            collectWays(clue, each.clone(), 0, ways);
        }
        if (ways.size() <= MOST_WAYS) {
            return ". In that order, they can only be " + or(List.copyOf(ways));
        }
        String sets = clue instanceof SetClue group && cases.size() == 1
                ? sets(group, options, ". Those candidates allow only ")
                : "";
        return sets.isEmpty()
                ? ". Try each candidate against those of the other cells"
                : sets + ", in the orders that fit";
    }

    private void collectWays(Clue clue, int[] options, int index, Set<String> ways) {
        clue.narrow(options, notes.budget());
        if (options[0] != 0 && index == options.length) {
            ways.add(way(clue, options));
        }
        for (int rest = index < options.length ? options[index] : 0;
                rest != 0 && ways.size() <= MOST_WAYS;
                rest &= rest - 1) {
            int[] chosen = options.clone();
            chosen[index] = rest & -rest;
            collectWays(clue, chosen, index + 1, ways);
        }
    }

    private String way(Clue clue, int[] digits) {
        boolean adds = clue instanceof SumClue || (clue instanceof SetClue group && !group.runs);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < digits.length; i++) {
            if (notes.placed[clue.cells[i]] == 0) {
                boolean circle = clue instanceof SumClue sum && sum.endsInWhole() && i == digits.length - 1;
                text.append(text.isEmpty() ? "" : circle ? " with " : adds ? "+" : "-")
                        .append(allOf(digits[i]));
                text.append(circle ? " in the circle" : "");
            }
        }
        return text.toString();
    }

    private String sets(SetClue group, int[] options, String opening) {
        int placed = notes.placedIn(group.cells);
        int[] sets = group.feasibleSets(options);
        if (sets.length > MOST_SETS || Integer.bitCount(sets[0]) > group.cells.length) {
            return "";
        }
        if (group.runs) {
            return ". The run can only be "
                    + or(Arrays.stream(sets)
                            .mapToObj(set -> Digits.lowest(set) + " to " + Digits.highest(set))
                            .toList());
        }
        return opening
                + or(Arrays.stream(sets)
                        .mapToObj(set -> String.join("+", Words.digits(set & ~placed)))
                        .sorted()
                        .toList());
    }

    private int placedTotal(int[] cells) {
        return Arrays.stream(cells).map(cell -> Digits.sum(notes.placed[cell])).sum();
    }
}
