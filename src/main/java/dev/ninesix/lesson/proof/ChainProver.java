package dev.ninesix.lesson.proof;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proves one line of a chain. Each candidate that a move needs gone was removed by an earlier move, or is a premise. */
final class ChainProver {
    private final Notes notes;
    private final Proof proof;
    private final IntBinaryOperator cost;
    private final List<Inference> made = new ArrayList<>();
    private final boolean drawn;
    /** For each move, the cells that later ones need it to have seen. */
    private final Map<Inference, CellSet> targets = new HashMap<>();
    /** The moves of which more is asked than that. */
    private final Set<Inference> pinned = new HashSet<>();
    /** For each move in a house, the other cells there that only the notes keep its digit from. */
    private final Map<Inference.Holds, CellSet> excluded = new LinkedHashMap<>();

    private ChainProver(Notes notes, Proof proof, IntBinaryOperator cost, boolean drawn) {
        this.notes = notes;
        this.proof = proof;
        this.cost = cost;
        this.drawn = drawn;
    }

    static void prove(Reason.Chain chain, Deduction step, Notes notes, Proof proof, IntBinaryOperator cost) {
        int[] struck = step.struckCells();
        for (int cell : struck) {
            for (List<Inference> line : chain.linesAgainst(cell)) {
                new ChainProver(notes, proof, cost, cell == struck[0]).follow(line, cell, step.struckDigits());
            }
        }
        List<Inference.Holds> cases = chain.cases();
        if (chain.house() != null) {
            int[] places = cases.stream().mapToInt(each -> each.cells()[0]).toArray();
            proof.confines(chain.house(), cases.getFirst().bit(), places);
        } else if (cases.size() > 1) {
            int cell = cases.getFirst().cells()[0];
            proof.lacks(cell, ~cases.stream().mapToInt(Inference.Holds::bit).sum());
        }
    }

    private void follow(List<Inference> line, int cell, int bit) {
        made.add(line.getFirst());
        for (Inference move : line.subList(1, line.size())) {
            switch (move) {
                case Inference.Holds holds -> holds(holds);
                case Inference.ThroughClue through -> through(through);
            }
            made.add(move);
        }
        if (!line.getLast().isContradiction()) {
            relyOn(cell, bit);
        }
        excluded.forEach((holds, cells) -> {
            CellSet seen = targets.get(holds);
            if (seen != null && !pinned.contains(holds)) {
                cells.removeAll(CellSet.of(proof.withEquals(holds.cells(), cells.toArray(), seen.toArray())));
            }
            Arrays.stream(cells.toArray()).forEach(other -> proof.lacks(other, holds.bit()));
        });
    }

    private void holds(Inference.Holds holds) {
        Unit house = holds.house();
        List<Strike> gone = new ArrayList<>();
        if (house == null) {
            for (int rest = notes.topology.allDigits & ~holds.bit(); rest != 0; rest &= rest - 1) {
                gone.add(new Strike(holds.cells()[0], rest & -rest));
            }
        } else {
            proof.uses(house);
            Arrays.stream(house.members.without(CellSet.of(holds.cells())).toArray())
                    .forEach(cell -> gone.add(new Strike(cell, holds.bit())));
        }
        for (Strike lack : gone) {
            if (house != null && cause(lack.cell(), lack.digits()) == null) {
                excluded.computeIfAbsent(holds, unseen -> new CellSet()).add(lack.cell());
            } else if (relyOn(lack.cell(), lack.digits()) && drawn && !holds.isContradiction()) {
                Arrays.stream(holds.cells())
                        .forEach(cell -> proof.link(lack.cell(), lack.digits(), cell, holds.bit(), true));
            }
        }
    }

    private void through(Inference.ThroughClue move) {
        Clue clue = move.clue();
        int[] known = notes.options();
        int[] cells = CellSet.of(clue.cells).toArray();
        for (int cell : cells) {
            for (int rest = notes.marks[cell]; rest != 0; rest &= rest - 1) {
                known[cell] &= cause(cell, rest & -rest) == null ? -1 : ~(rest & -rest);
            }
        }
        IntBinaryOperator price = (cell, bit) -> cause(cell, bit) == null ? 1 + cost.applyAsInt(cell, bit) : 0;
        PremiseMinimizer.widen(notes, known, cells, price, options -> move.followsFrom(options, notes));
        if (move instanceof Inference.Barred barred && !barred.isOwnCell()) {
            proof.sees(cells, new int[] {barred.cell()}, notes.topology.drawnSight());
        }
        proof.uses(clue, known);
        List<Strike> needs = new ArrayList<>();
        proof.needs.putIfAbsent(move, needs);
        int[] options = known.clone();
        for (Inference earlier : made) {
            if (earlier instanceof Inference.Holds holds && holds.cells().length == 1) {
                options[holds.cells()[0]] = holds.bit();
            }
        }
        proof.optionsAt.putIfAbsent(move, options);
        for (int cell : cells) {
            for (int rest = notes.topology.allDigits & ~known[cell]; rest != 0; rest &= rest - 1) {
                Inference cause = cause(cell, rest & -rest);
                if (cause instanceof Inference.Holds holds && holds.bit() != (rest & -rest)) {
                    pinned.add(holds);
                } else {
                    relyOn(cell, rest & -rest);
                    if (!(cause instanceof Inference.Barred)
                            && (cause == null || (notes.marks[cell] & rest & -rest) != 0)) {
                        needs.add(new Strike(cell, rest & -rest));
                    }
                }
            }
        }
    }

    /** Whether the line has removed the candidate from the notes. */
    private boolean relyOn(int cell, int bit) {
        Inference cause = cause(cell, bit);
        boolean noted = (notes.marks[cell] & bit) != 0;
        if (cause == null) {
            proof.lacks(cell, bit);
            return false;
        }
        Inference.Holds from = cause instanceof Inference.Holds holds ? holds : lastIn((Inference.Barred) cause);
        if (cause instanceof Inference.Holds holds) {
            proof.sees(holds.cells(), cell);
            targets.computeIfAbsent(holds, unseen -> new CellSet()).add(cell);
            if (holds.bit() != bit) {
                pinned.add(holds);
            }
        }
        if (noted && drawn) {
            Arrays.stream(from.cells()).forEach(source -> proof.link(source, from.bit(), cell, bit, false));
        }
        return noted;
    }

    /** The latest move that rules the candidate out. One that the notes lack anyway calls on no further rule. */
    private @Nullable Inference cause(int cell, int bit) {
        Sight sight = (notes.marks[cell] & bit) == 0 ? notes.topology.frame.sight : notes.topology.fullSight();
        for (Inference move : made.reversed()) {
            boolean rulesOut = switch (move) {
                case Inference.Holds holds ->
                    holds.bit() == bit
                            ? Arrays.stream(holds.cells()).allMatch(source -> sight.joins(source, cell))
                            : holds.cells().length == 1 && holds.cells()[0] == cell;
                case Inference.Barred barred -> barred.cell() == cell && (barred.digits() & bit) != 0;
                case Inference.Unmet unused -> false;
            };
            if (rulesOut) {
                return move;
            }
        }
        return null;
    }

    /** Where an arrow through the clue starts: the last digit that the line put in it, or else the last of all. */
    private Inference.Holds lastIn(Inference.Barred barred) {
        CellSet members = CellSet.of(barred.clue().cells);
        List<Inference.Holds> earlier = made.stream()
                .takeWhile(move -> !move.equals(barred))
                .flatMap(move -> move instanceof Inference.Holds holds ? Stream.of(holds) : Stream.empty())
                .toList()
                .reversed();
        return earlier.stream()
                .filter(holds -> members.contains(holds.cells()[0]) && holds.cells()[0] != barred.cell())
                .findFirst()
                .orElse(earlier.getFirst());
    }
}
