package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A copy of the notes in which something is supposed. It remembers which move removed each candidate. */
final class Supposition {
    private final Notes notes;
    private final Topology topology;
    private final Sight sight;
    private final int[] options;

    /** The index of the move that removed digit d from cell c is at c * size + d - 1. */
    private final int[] causes;

    /** For each cell, the digits that it has lost since the last {@link #forced}. */
    private final int[] lost;

    private final CellSet changed = new CellSet();
    private final CellSet seeing = new CellSet();
    private final List<Inference> moves = new ArrayList<>();
    private final int[] own;

    Supposition(Notes notes) {
        this.notes = notes;
        topology = notes.topology;
        sight = topology.fullSight();
        options = new int[topology.cellCount];
        lost = new int[options.length];
        causes = new int[options.length * topology.size];
        own = new int[options.length];
    }

    void start(Inference.Holds supposed) {
        for (int cell = 0; cell < options.length; cell++) {
            options[cell] = notes.options(cell);
        }
        Arrays.fill(lost, 0);
        changed.clear();
        moves.clear();
        make(supposed);
    }

    /** The digits that the cell has lost to the moves so far. */
    int removed(int cell) {
        return notes.marks[cell] & ~options[cell];
    }

    int moveCount() {
        return moves.size();
    }

    void make(Inference.Holds holds) {
        notes.budget().charge(2);
        moves.add(holds);
        for (int cell = seeingAll(holds.cells()).poll(); cell >= 0; cell = seeing.poll()) {
            remove(cell, holds.bit());
        }
        if (holds.cells().length == 1) {
            remove(holds.cells()[0], ~holds.bit());
        }
    }

    /** The cells that have lost a digit since this was last asked. */
    CellSet takeChanged() {
        CellSet taken = changed.copy();
        changed.clear();
        return taken;
    }

    /** Narrows the clue once; false if it cannot be met. */
    boolean narrow(Clue clue) {
        notes.budget().charge(1);
        read(clue).narrow(own, notes.budget());
        for (int i = 0; i < clue.cells.length; i++) {
            if (own[i] == 0) {
                return false;
            }
        }
        for (int i = 0; i < clue.cells.length; i++) {
            bar(clue, clue.cells[i], ~own[i]);
        }
        return true;
    }

    /** Takes each digit that the clue needs from the cells that see all its places there. */
    void barRequired(Clue clue) {
        int required = read(clue).required(own, notes.budget()) & ~notes.placedIn(clue.cells);
        for (int rest = required; rest != 0; rest &= rest - 1) {
            int bit = rest & -rest;
            int[] places = Arrays.stream(clue.cells)
                    .filter(cell -> (options[cell] & bit) != 0)
                    .toArray();
            if (places.length > 1) {
                Arrays.stream(topology.drawnSight().seeingAll(places).toArray()).forEach(cell -> bar(clue, cell, bit));
            }
        }
    }

    /** What the latest losses force: a last digit, a contradiction, or a digit's last places, up to the largest group. */
    List<Inference.Holds> forced(int largestGroup) {
        List<Inference.Holds> forced = new ArrayList<>();
        notes.budget().charge(2 + topology.houses.length / 6);
        for (int cell = 0; cell < options.length; cell++) {
            if (lost[cell] != 0 && Integer.bitCount(options[cell]) < 2) {
                forced.add(Inference.Holds.of(cell, options[cell]));
            }
        }
        for (Unit house : topology.houses) {
            int digits = 0;
            int settled = 0;
            for (int cell : house.cells) {
                digits |= lost[cell];
                settled |= Digits.isSingle(options[cell]) ? options[cell] : 0;
            }
            for (int rest = digits & ~settled; rest != 0; rest &= rest - 1) {
                int positions = 0;
                for (int i = 0; i < house.cells.length; i++) {
                    positions |= (options[house.cells[i]] & rest & -rest) == 0 ? 0 : 1 << i;
                }
                int[] places = Integer.bitCount(positions) <= largestGroup ? house.at(positions) : null;
                if (places != null && isNews(places, rest & -rest)) {
                    forced.add(new Inference.Holds(places, rest & -rest, house));
                }
            }
        }
        Arrays.fill(lost, 0);
        return forced;
    }

    /** The moves that this one rests on, in order and from the supposition, followed by itself. */
    List<Inference> leadingTo(Inference last) {
        int[] needed = new int[moves.size()];
        require(last, moves.size(), needed);
        List<Inference> line = lineOf(needed);
        line.add(last);
        return line;
    }

    /** The moves that have removed this candidate. */
    List<Inference> removing(int cell, int bit) {
        int[] needed = new int[moves.size()];
        require(cell, bit, needed);
        return lineOf(needed);
    }

    private boolean isNews(int[] places, int bit) {
        if (places.length < 2) {
            return places.length == 0 || notes.placed[places[0]] == 0;
        }
        int cell = seeingAll(places).poll();
        while (cell >= 0 && (options[cell] & notes.marks[cell] & bit) == 0) {
            cell = seeing.poll();
        }
        return cell >= 0;
    }

    /** @param needed for each move, the digits that later ones need it to have removed */
    private List<Inference> lineOf(int[] needed) {
        List<Inference> line = new ArrayList<>();
        for (int index = needed.length - 1; index > 0; index--) {
            if (needed[index] != 0) {
                Inference move = moves.get(index) instanceof Inference.Barred barred
                        ? new Inference.Barred(barred.clue(), barred.cell(), needed[index])
                        : moves.get(index);
                require(move, index, needed);
                line.addFirst(move);
            }
        }
        line.addFirst(moves.getFirst());
        return line;
    }

    private void require(Inference move, int index, int[] needed) {
        switch (move) {
            case Inference.Holds holds when holds.house() == null -> require(holds.cells()[0], ~holds.bit(), needed);
            case Inference.Holds holds -> {
                CellSet others = Objects.requireNonNull(holds.house()).members.without(CellSet.of(holds.cells()));
                Arrays.stream(others.toArray()).forEach(cell -> require(cell, holds.bit(), needed));
            }
            case Inference.ThroughClue through -> requireFor(through, index, needed);
        }
    }

    /** Of the candidates that the clue had lost before the move, only those without which it would not follow. */
    private void requireFor(Inference.ThroughClue move, int index, int[] needed) {
        int[] known = options.clone();
        List<Strike> losses = new ArrayList<>();
        for (int cell : move.clue().cells) {
            for (int rest = removed(cell); rest != 0; rest &= rest - 1) {
                if (cause(cell, rest) < index) {
                    losses.add(new Strike(cell, rest & -rest));
                } else {
                    known[cell] |= rest & -rest;
                }
            }
        }
        losses.sort(Comparator.comparingInt(loss -> -cause(loss.cell(), loss.digits())));
        for (Strike loss : losses) {
            known[loss.cell()] |= loss.digits();
            if (!move.followsFrom(known, notes)) {
                known[loss.cell()] &= ~loss.digits();
                require(loss.cell(), loss.digits(), needed);
            }
        }
        notes.budget().charge(2L * losses.size());
    }

    private void require(int cell, int digits, int[] needed) {
        for (int rest = digits & removed(cell); rest != 0; rest &= rest - 1) {
            needed[cause(cell, rest)] |= rest & -rest;
        }
    }

    private int cause(int cell, int bit) {
        return causes[cell * topology.size + Integer.numberOfTrailingZeros(bit)];
    }

    private Clue read(Clue clue) {
        for (int i = 0; i < clue.cells.length; i++) {
            own[i] = options[clue.cells[i]];
        }
        return clue;
    }

    private CellSet seeingAll(int[] cells) {
        return sight.seeingAll(cells, Digits.all(cells.length), seeing);
    }

    private void bar(Clue clue, int cell, int digits) {
        if ((options[cell] & notes.marks[cell] & digits) != 0) {
            moves.add(new Inference.Barred(clue, cell, options[cell] & digits));
            remove(cell, digits);
        }
    }

    private void remove(int cell, int digits) {
        int gone = options[cell] & notes.marks[cell] & digits;
        options[cell] ^= gone;
        lost[cell] |= gone;
        for (int rest = gone; rest != 0; rest &= rest - 1) {
            causes[cell * topology.size + Integer.numberOfTrailingZeros(rest)] = moves.size() - 1;
            changed.add(cell);
        }
    }
}
