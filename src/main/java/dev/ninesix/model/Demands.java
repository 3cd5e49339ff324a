package dev.ninesix.model;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * What a constraint may ask of a solution. The engines know these few demands and no kind, and {@link Breaches} tests
 * the same ones on a board, apart from any engine. No cell stands twice in one list or one pair.
 */
public interface Demands {

    /** The puzzle that the constraint belongs to. */
    Puzzle puzzle();

    /** Each of the cells holds one of these digits. */
    void allow(List<Cell> cells, IntPredicate digits);

    /** The cells differ. */
    void distinct(List<Cell> cells);

    /** The cells differ, and add up to the total. */
    void distinct(List<Cell> cells, int total);

    /** The cells differ, and hold consecutive digits in any order. */
    void run(List<Cell> cells);

    /** The digits of each pair pass the test. Equal tests are tabulated once, so let one be a constant or a record. */
    void relate(List<Pair> pairs, PairTest test);

    /** As {@link #relate}, for what follows from the constraint's other demands, yet shows to a player at sight. */
    void imply(List<Pair> pairs, PairTest test);

    /** The digits of some cells, less those of others, make the total. */
    void linear(List<Cell> added, List<Cell> subtracted, int total);

    /** The automaton reads the cells in order, and does not reject. Equal ones are unrolled once for each length. */
    void accept(List<Cell> cells, Automaton automaton);

    /** In a whole row or column, the digits between the lowest and the highest add up to the total. */
    void enclose(List<Cell> line, int total);
}
