package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.and;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.Extremes;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Sight;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains a candidate of a sum as too high or too low, by the least and the most that the other cells add up to. */
final class TotalBounds {
    private final Words words;
    private final Clue clue;
    private final int[] known;
    private final int parts;

    /** The bound on the rest of a cell's own side, and the clause for the other side; either may be empty. */
    private record Limit(String own, String opposite) {}

    TotalBounds(Words words, Clue clue, int[] known) {
        this.words = words;
        this.clue = clue;
        this.known = known;
        parts = clue instanceof SumClue sum ? sum.parts : known.length;
    }

    /** Nothing when the clue is no sum, or some candidate fails it for a finer reason. */
    Optional<String> explain(List<Strike> goals) {
        int total;
        if (clue instanceof SumClue sum) {
            total = sum.total;
        } else if (clue instanceof SetClue group && group.hasSum()) {
            total = Digits.sum(group.sets[0]);
        } else {
            return Optional.empty();
        }
        Map<Limit, List<String>> reasons = new LinkedHashMap<>();
        Map<Limit, String> rests = new HashMap<>();
        for (Strike goal : goals) {
            int entry = Arrays.stream(clue.cells).boxed().toList().indexOf(goal.cell());
            boolean added = entry < parts;
            int[] own = IntStream.range(0, known.length)
                    .filter(i -> i != entry && i < parts == added)
                    .toArray();
            int[] opposite = IntStream.range(0, known.length)
                    .filter(i -> i < parts != added)
                    .toArray();
            int target = added ? total : -total;
            int highest = target + bound(opposite, false) - bound(own, true);
            int lowest = target + bound(opposite, true) - bound(own, false);
            List<Integer> digits = Digits.list(goal.digits());
            if (digits.stream().anyMatch(digit -> digit >= lowest && digit <= highest)) {
                return Optional.empty();
            }
            for (boolean tooHigh : new boolean[] {true, false}) {
                if (digits.stream().anyMatch(digit -> tooHigh ? digit > highest : digit < lowest)) {
                    Limit limit = new Limit(extent(own, tooHigh), names(opposite) + extent(opposite, !tooHigh));
                    reasons.computeIfAbsent(limit, unseen -> new ArrayList<>()).add(words.cell(goal.cell()));
                    rests.putIfAbsent(limit, names(own));
                }
            }
        }
        List<String> clauses = new ArrayList<>();
        reasons.forEach((limit, cells) -> {
            String rest = cells.size() == 1
                    ? rests.get(limit)
                    : "without any one of " + and(cells) + (limit.own.startsWith(" is") ? ", the other" : ", the rest");
            clauses.add(Stream.of(limit.own.isEmpty() ? "" : rest + limit.own, limit.opposite)
                    .filter(clause -> !clause.isEmpty())
                    .collect(Collectors.joining(", and ")));
        });
        return Optional.of(String.join("; ", clauses));
    }

    /** Why a sum cannot be met at all, if its bounds show that. */
    Optional<String> outOfReach() {
        if (!(clue instanceof SumClue sum) || Arrays.stream(known).anyMatch(digits -> digits == 0)) {
            return Optional.empty();
        }
        int[] added = IntStream.range(0, parts).toArray();
        int[] opposite = IntStream.range(parts, known.length).toArray();
        boolean tooHigh = bound(added, true) > sum.total + bound(opposite, false);
        return Optional.of(
                        Stream.of(names(added) + extent(added, tooHigh), names(opposite) + extent(opposite, !tooHigh))
                                .filter(clause -> !clause.isEmpty())
                                .collect(Collectors.joining(", and ")))
                .filter(unused -> tooHigh || bound(added, false) < sum.total + bound(opposite, true));
    }

    private int[] open(int[] side) {
        return Arrays.stream(side)
                .filter(i -> !words.premises.isPlaced(clue.cells[i]))
                .toArray();
    }

    private String names(int[] side) {
        return and(Arrays.stream(open(side))
                .mapToObj(i -> words.cell(clue.cells[i]))
                .toList());
    }

    /** Of the side's open cells; nothing when it has none. */
    private String extent(int[] side, boolean least) {
        int[] open = open(side);
        IntUnaryOperator extreme = i -> least ? Digits.lowest(known[i]) : Digits.highest(known[i]);
        int plain = Arrays.stream(open).map(extreme).sum();
        int extent = bound(side, least) - (Arrays.stream(side).map(extreme).sum() - plain);
        String differing = extent == plain ? "" : " (cells that see each other differ)";
        return open.length == 0
                ? ""
                : (open.length == 1 ? " is" : " make") + (least ? " at least " : " at most ") + extent + differing;
    }

    /** Entries in a row that all see each other are bounded together, once the placed digits have left them. */
    private int bound(int[] entries, boolean least) {
        Sight sight = words.notes.topology.drawnSight();
        int bound = 0;
        List<Integer> run = new ArrayList<>();
        int[] options = new int[entries.length];
        for (int entry : entries) {
            int cell = clue.cells[entry];
            if (words.premises.isPlaced(cell)) {
                bound += Digits.lowest(known[entry]);
                continue;
            }
            if (!run.stream().allMatch(other -> sight.joins(cell, other))) {
                bound += least ? Extremes.least(options, run.size()) : Extremes.most(options, run.size());
                run.clear();
            }
            options[run.size()] = Arrays.stream(entries)
                    .filter(i -> words.premises.isPlaced(clue.cells[i]) && sight.joins(cell, clue.cells[i]))
                    .reduce(known[entry], (digits, i) -> digits & ~known[i]);
            run.add(cell);
        }
        return bound + (least ? Extremes.least(options, run.size()) : Extremes.most(options, run.size()));
    }
}
