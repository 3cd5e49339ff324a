package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.House;
import dev.ninesix.model.Pair;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.model.constraint.Odd;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Clues that a full grid decides by itself. */
public final class Marks {
    private Marks() {}

    public static List<Constraint> xv(Sketch sketch) {
        List<Constraint> marks = new ArrayList<>();
        for (Pair edge : sketch.grid().edges()) {
            int a = sketch.digit(edge.first());
            int b = sketch.digit(edge.second());
            if (XMark.fits(a, b)) {
                marks.add(new XMark(edge.cells()));
            } else if (VMark.fits(a, b)) {
                marks.add(new VMark(edge.cells()));
            }
        }
        return marks;
    }

    /** A 1 beside a 2 gets either colour by chance, so that the colour gives nothing away. */
    public static List<Constraint> dots(Sketch sketch) {
        List<Constraint> dots = new ArrayList<>();
        for (Pair edge : sketch.grid().edges()) {
            boolean white = WhiteDot.fits(sketch.digit(edge.first()), sketch.digit(edge.second()));
            boolean black = BlackDot.fits(sketch.digit(edge.first()), sketch.digit(edge.second()));
            if (white && (!black || sketch.chance().below(2) == 0)) {
                dots.add(new WhiteDot(edge.cells()));
            } else if (black) {
                dots.add(new BlackDot(edge.cells()));
            }
        }
        return dots;
    }

    public static List<Constraint> parity(Sketch sketch) {
        List<Cell> even = new ArrayList<>();
        List<Cell> odd = new ArrayList<>();
        for (int cell = 0; cell < sketch.grid().cellCount(); cell++) {
            (sketch.solution()[cell] % 2 == 0 ? even : odd).add(new Cell(cell));
        }
        return List.of(new Even(even), new Odd(odd));
    }

    /** The harder tiers leave a third of the sums out: with all of them, medium techniques finish nearly everything. */
    public static List<Constraint> sandwiches(Sketch sketch) {
        List<Constraint> sandwiches = new ArrayList<>();
        List<House> lines = sketch.grid().lines();
        int shown = sketch.difficulty().isAbove(Difficulty.MEDIUM) ? lines.size() * 2 / 3 : lines.size();
        for (int index : IntStream.of(sketch.chance().permutation(lines.size()))
                .limit(shown)
                .sorted()
                .toArray()) {
            House line = lines.get(index);
            int sum = 0;
            boolean inside = false;
            for (Cell cell : line.cells()) {
                int digit = sketch.digit(cell);
                if (digit == 1 || digit == sketch.grid().size()) {
                    inside = !inside;
                } else if (inside) {
                    sum += digit;
                }
            }
            sandwiches.add(new Sandwich(line.cells(), sum));
        }
        return sandwiches;
    }
}
