package dev.ninesix.model.constraint;

import dev.ninesix.model.Board;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import java.util.stream.Stream;

/** A rule that asks the same of the digits of each of some pairs of cells. The engines need nothing more from it. */
public sealed interface PairRule extends Constraint
        permits EdgeMark, NegativeRule, AntiKnight, AntiKing, NonConsecutive, Whisper, Palindrome {
    Stream<Pair> pairs(Puzzle puzzle);

    /** Depends on the kind and the size alone, so that the engines can share one table among all rules of a kind. */
    boolean holds(int a, int b, int size);

    /** The rule as a clause for the player. */
    String demand(int size);

    @Override
    default Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        return pairs(puzzle)
                .filter(pair -> board.isFilled(pair.first()) && board.isFilled(pair.second()))
                .filter(pair -> !holds(board.get(pair.first()), board.get(pair.second()), puzzle.size()))
                .map(pair -> new Conflict(kind().slug(), pair.cells(), message(pair, puzzle, board)));
    }

    private String message(Pair pair, Puzzle puzzle, Board board) {
        Geometry geometry = puzzle.geometry();
        return geometry.name(pair.first()) + " is " + board.get(pair.first()) + " and " + geometry.name(pair.second())
                + " is " + board.get(pair.second()) + ", but " + demand(puzzle.size());
    }
}
