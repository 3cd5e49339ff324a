package dev.ninesix.lesson;

import dev.ninesix.lesson.proof.Prover;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * The steps of a {@link EliminationRounds} that one single rests on, each cut down to the candidates that a later one needs gone.
 *
 * @param rounds the steps of one round all start from the same notes; the last round is the placement alone
 */
record Derivation(List<List<Deduction>> rounds) {
    /** Works back from the single, and leaves the marks as they were before the first round. */
    static Derivation of(Deduction single, int depth, EliminationRounds explored, Notes notes) {
        int[] start = explored.marks.getFirst();
        int[] needed = new int[start.length];
        // A candidate that fell late has a long history, unless that must be told anyway.
        IntBinaryOperator cost = (cell, bit) -> {
            int round = 0;
            while ((needed[cell] & bit) == 0 && (explored.marks.get(round)[cell] & bit) != 0) {
                round++;
            }
            return round;
        };
        List<List<Deduction>> rounds = new ArrayList<>();
        for (int round = depth; round >= 0; round--) {
            List<Deduction> steps = round == depth ? List.of(single) : cutDown(explored.rounds.get(round), needed);
            System.arraycopy(explored.marks.get(round), 0, notes.marks, 0, start.length);
            notes.budget().charge(4);
            for (Deduction step : round == 0 ? List.<Deduction>of() : steps) {
                int[] lacking = Prover.prove(step, notes, cost).lacking;
                Arrays.setAll(needed, cell -> needed[cell] | (lacking[cell] & start[cell]));
            }
            if (!steps.isEmpty()) {
                rounds.addFirst(steps);
            }
        }
        return new Derivation(withCluePlacing(rounds));
    }

    /** About how long it is to read. */
    double length() {
        return rounds.stream()
                .flatMap(List::stream)
                .mapToDouble(step -> 2 + step.reason().rating() + step.strikes().size() / 2.0)
                .sum();
    }

    private static List<Deduction> cutDown(List<Deduction> steps, int[] needed) {
        List<Deduction> kept = new ArrayList<>();
        for (Deduction step : steps) {
            List<Strike> strikes = step.strikes().stream()
                    .map(strike -> new Strike(strike.cell(), strike.digits() & needed[strike.cell()]))
                    .filter(strike -> strike.digits() != 0)
                    .toList();
            if (!strikes.isEmpty()) {
                Deduction cut = new Deduction(step.reason(), strikes, null);
                int earlier = IntStream.range(0, kept.size())
                        .filter(i -> covers(step.reason(), kept.get(i).reason()))
                        .findFirst()
                        .orElse(-1);
                kept.add(earlier < 0 ? cut : cut.with(kept.remove(earlier).strikes()));
            }
        }
        return kept;
    }

    /** Whether the first reason also accounts for the second, so that what one clue removes at sight is said together. */
    private static boolean covers(Reason reason, Reason earlier) {
        return switch (earlier) {
            case Reason.Paired pairs ->
                reason instanceof Reason.Paired same && same.origin().equals(pairs.origin());
            case Reason.Repeat repeat ->
                reason instanceof Reason.AtSight sight
                        && sight.clue() instanceof SetClue
                        && CellSet.of(sight.clue().cells).equals(repeat.unit().members);
            default -> false;
        };
    }

    /** Where a clue's step on one cell leaves it a naked single, that step makes the placement. */
    private static List<List<Deduction>> withCluePlacing(List<List<Deduction>> rounds) {
        Deduction single = rounds.getLast().getFirst();
        if (rounds.size() < 2 || !(single.reason() instanceof Reason.OnlyDigit)) {
            return rounds;
        }
        List<Deduction> before = new ArrayList<>(rounds.get(rounds.size() - 2));
        Deduction last = before.removeLast();
        int[] cell = {Objects.requireNonNull(single.placement()).cell().index()};
        if (!(last.reason() instanceof Reason.FromClue) || !Arrays.equals(last.struckCells(), cell)) {
            return rounds;
        }
        List<List<Deduction>> joined = new ArrayList<>(rounds.subList(0, rounds.size() - 2));
        if (!before.isEmpty()) {
            joined.add(before);
        }
        joined.add(List.of(new Deduction(last.reason(), last.strikes(), single.placement())));
        return joined;
    }
}
