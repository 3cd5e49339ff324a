package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A copy of the notes in which something is supposed. It remembers which move removed each candidate. */
final class Supposition {
    private final Notes notes;
    private final Topology topology;
    private final List<List<Clue>> cluesAt = new ArrayList<>();
    private final int[] options;
    /** The index of the move that removed digit d from cell c is at c * size + d - 1. */
    private final int[] causes;
    /** For each cell, the digits that it has lost since the last {@link #forced}. */
    private final int[] lost;

    private final List<Inference> moves = new ArrayList<>();
    /** For each move through a clue, the options as it found them; they tell which earlier moves it may rest on. */
    private final Map<Integer, int[]> before = new HashMap<>();

    Supposition(Notes notes, List<Clue> clues) {
        this.notes = notes;
        topology = notes.topology;
        options = new int[topology.cellCount];
        lost = new int[options.length];
        causes = new int[options.length * topology.size];
        Arrays.stream(options).forEach(unused -> cluesAt.add(new ArrayList<>()));
        clues.forEach(clue ->
                Arrays.stream(clue.cells).forEach(cell -> cluesAt.get(cell).add(clue)));
    }

    void start(Inference.Holds supposed) {
        Arrays.setAll(options, notes::options);
        Arrays.fill(lost, 0);
        moves.clear();
        before.clear();
        make(supposed);
    }

    /** The digits that the cell has lost to the moves so far. */
    int removed(int cell) {
        return notes.marks[cell] & ~options[cell];
    }

    void make(Inference.Holds holds) {
        notes.budget().charge(2);
        moves.add(holds);
        int[] cells = holds.cells();
        CellSet seeing = topology.fullSight().from(cells[0]).copy();
        Arrays.stream(cells)
                .forEach(cell -> seeing.retainAll(topology.fullSight().from(cell)));
        for (int cell = seeing.poll(); cell >= 0; cell = seeing.poll()) {
            remove(cell, holds.bit());
        }
        if (cells.length == 1) {
            remove(cells[0], ~holds.bit());
        }
    }

    /** Narrows the clues on these cells once; gives the contradiction if one of them cannot be met. */
    Inference.@Nullable Unmet narrowClues(int[] cells) {
        Set<Clue> touched = new LinkedHashSet<>();
        Arrays.stream(cells).forEach(cell -> touched.addAll(cluesAt.get(cell)));
        for (Clue clue : touched) {
            notes.budget().charge(2);
            int[] left = options.clone();
            if (!clue.narrowGrid(left, notes.budget())) {
                return new Inference.Unmet(clue);
            }
            int[] found = options.clone();
            for (int cell : clue.cells) {
                if ((options[cell] & ~left[cell]) != 0) {
                    before.put(moves.size(), found);
                    moves.add(new Inference.Barred(clue, cell, options[cell] & ~left[cell]));
                    remove(cell, ~left[cell]);
                }
            }
        }
        return null;
    }

    /** The cells that have lost a digit since the last {@link #forced}. */
    int[] changed() {
        return IntStream.range(0, lost.length).filter(cell -> lost[cell] != 0).toArray();
    }

    /**
     * What the latest losses force: a cell's last digit, a digit's last place in a house, or a contradiction.
     *
     * @param largestGroup the most places that a digit may be confined to; more than one count if they share a second house
     */
    List<Inference.Holds> forced(int largestGroup) {
        List<Inference.Holds> forced = new ArrayList<>();
        notes.budget().charge(2 + topology.houses.length / 4);
        for (int cell = 0; cell < options.length; cell++) {
            if (lost[cell] != 0 && Integer.bitCount(options[cell]) < 2) {
                forced.add(Inference.Holds.of(cell, options[cell]));
            }
        }
        for (Unit house : topology.houses) {
            int digits = 0;
            for (int cell : house.cells) {
                digits |= lost[cell];
            }
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                int positions = 0;
                for (int i = 0; i < house.cells.length; i++) {
                    positions |= (options[house.cells[i]] & rest & -rest) == 0 ? 0 : 1 << i;
                }
                int[] places = Integer.bitCount(positions) <= largestGroup ? house.at(positions) : null;
                if (places != null && isNews(house, places)) {
                    forced.add(new Inference.Holds(places, rest & -rest, house));
                }
            }
        }
        Arrays.fill(lost, 0);
        return forced;
    }

    private boolean isNews(Unit house, int[] places) {
        if (places.length < 2) {
            return places.length == 0 || notes.placed[places[0]] == 0;
        }
        CellSet seeing = topology.fullSight().from(places[0]).without(house.members);
        Arrays.stream(places)
                .forEach(cell -> seeing.retainAll(topology.fullSight().from(cell)));
        return !seeing.isEmpty();
    }

    /** The moves that this one rests on, in order and from the supposition, followed by itself. */
    List<Inference> leadingTo(Inference last) {
        int[] needed = new int[moves.size()];
        require(last, options, needed);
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

    /** @param needed for each move, the digits that later ones need it to have removed */
    private List<Inference> lineOf(int[] needed) {
        List<Inference> line = new ArrayList<>();
        for (int index = needed.length - 1; index > 0; index--) {
            if (needed[index] != 0) {
                Inference move = moves.get(index) instanceof Inference.Barred barred
                        ? new Inference.Barred(barred.clue(), barred.cell(), needed[index])
                        : moves.get(index);
                require(move, before.getOrDefault(index, options), needed);
                line.addFirst(move);
            }
        }
        line.addFirst(moves.getFirst());
        return line;
    }

    private void require(Inference move, int[] found, int[] needed) {
        switch (move) {
            case Inference.Holds holds when holds.house() == null -> require(holds.cells()[0], ~holds.bit(), needed);
            case Inference.Holds holds -> {
                CellSet others = Objects.requireNonNull(holds.house()).members.without(CellSet.of(holds.cells()));
                Arrays.stream(others.toArray()).forEach(cell -> require(cell, holds.bit(), needed));
            }
            case Inference.Barred barred -> require(barred.clue(), barred.cell(), barred.digits(), found, needed);
            case Inference.Unmet unmet -> require(unmet.clue(), unmet.clue().cells[0], -1, found, needed);
        }
    }

    /** Of the clue's lost candidates, only those without which it would not keep the digits out of the cell. */
    private void require(Clue clue, int target, int digits, int[] found, int[] needed) {
        int[] known = found.clone();
        List<Strike> losses = new ArrayList<>();
        for (int cell : clue.cells) {
            Digits.list(notes.marks[cell] & ~found[cell])
                    .forEach(digit -> losses.add(new Strike(cell, Digits.mask(digit))));
        }
        losses.sort(Comparator.comparingInt(loss -> -cause(loss.cell(), loss.digits())));
        for (Strike loss : losses) {
            int[] left = known.clone();
            left[loss.cell()] |= loss.digits();
            clue.narrowGrid(left, notes.budget());
            if ((left[target] & digits) == 0) {
                known[loss.cell()] |= loss.digits();
            } else {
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

    private void remove(int cell, int digits) {
        int gone = options[cell] & notes.marks[cell] & digits;
        options[cell] ^= gone;
        lost[cell] |= gone;
        for (int rest = gone; rest != 0; rest &= rest - 1) {
            causes[cell * topology.size + Integer.numberOfTrailingZeros(rest)] = moves.size() - 1;
        }
    }
}
