package dev.ninesix.shestoku;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import java.util.Collections;
import java.util.List;

/** Grades a Shestoku by the easier of two ways through it: a {@link CountingPlayer}'s tries, and reasoning with no trial. */
public final class HexGrader {
    /** The tries use the seeds from 0 to one less than this. */
    public static final int TRIES = 200;

    private static final int FEWEST_WINS_AT_EASY = 90;
    private static final int FEWEST_WINS_AT_MEDIUM = 22;
    private static final int FEWEST_WINS_AT_HARD = 5;
    private static final double SECONDS_PER_HEXAGON = 15;
    private static final double SECONDS_PER_ARGUMENT = 30;
    private static final double SECONDS_PER_CHAIN = 180;

    private HexGrader() {}

    /** Grades a puzzle that is known to have a solution. */
    public static Grade grade(Puzzle puzzle, Budget budget) {
        return grade(new HexNotes(HexNetwork.of(puzzle), puzzle.givens().toArray()), budget);
    }

    public static Grade grade(HexNotes notes, Budget budget) {
        int wins = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            wins += CountingPlayer.play(notes, seed, budget) == null ? 0 : 1;
        }
        Reasoner reasoner = new Reasoner(budget);
        List<Technique> steps = reasoner.solve(notes, Integer.MAX_VALUE);
        boolean reasoned = !steps.contains(Technique.TRIAL);
        int chains = Collections.frequency(steps, Technique.CLUE_CHAIN);
        int empty = notes.emptyCount();
        return new Grade(
                reasoned ? Collections.min(List.of(byWins(wins), byReasoning(steps))) : byWins(wins),
                null,
                effort(wins),
                reasoned ? minutesToReason(empty, steps.size() - empty - chains, chains) : minutesToTry(empty, wins),
                (reasoned ? steps : reasoner.solve(notes, 0))
                        .stream().distinct().sorted().toList());
    }

    /** The grade of a board that these steps finish. */
    public static Difficulty byReasoning(List<Technique> steps) {
        int chains = Collections.frequency(steps, Technique.CLUE_CHAIN);
        if (chains > 0) {
            return chains > mostChains(Difficulty.HARD) ? Difficulty.EXPERT : Difficulty.HARD;
        }
        return steps.stream().allMatch(step -> step.tier() == Difficulty.EASY) ? Difficulty.EASY : Difficulty.MEDIUM;
    }

    /** In a generated puzzle with one solution. */
    public static int mostChains(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY, MEDIUM -> 0;
            case HARD -> 2;
            case EXPERT, EXTREME -> 6;
        };
    }

    /** A person keeps most of a failed try and learns from it, so their time grows far more slowly than the tries. */
    public static double minutesToTry(int emptyHexagons, int wins) {
        return minutes(SECONDS_PER_HEXAGON * emptyHexagons * StrictMath.cbrt(effort(wins)));
    }

    public static double minutesToReason(int emptyHexagons, int arguments, int chains) {
        return minutes(
                SECONDS_PER_HEXAGON * emptyHexagons + SECONDS_PER_ARGUMENT * arguments + SECONDS_PER_CHAIN * chains);
    }

    public static Difficulty byWins(int wins) {
        if (wins >= FEWEST_WINS_AT_MEDIUM) {
            return wins >= FEWEST_WINS_AT_EASY ? Difficulty.EASY : Difficulty.MEDIUM;
        }
        return wins >= FEWEST_WINS_AT_HARD ? Difficulty.HARD : Difficulty.EXPERT;
    }

    /** The tries for each win, to two decimal places. No win counts as half of one. */
    private static double effort(int wins) {
        return Math.round(100.0 * TRIES / Math.max(0.5, wins)) / 100.0;
    }

    private static double minutes(double seconds) {
        return Math.round(seconds / 6) / 10.0;
    }
}
