package dev.ninesix.logic.tally;

import java.util.List;
import java.util.stream.IntStream;

/** Some measures side by side, so that a bound on all of them is one pass over an array. */
public final class MeasureTable {
    public final List<Measure> measures;

    /** By digit, what it brings to each measure. */
    final int[][] ofDigit;

    private final int[] classes;

    public MeasureTable(List<Measure> measures, int size) {
        this.measures = measures;
        classes = measures.stream().mapToInt(Measure::digits).toArray();
        ofDigit = IntStream.range(0, size)
                .mapToObj(digit -> measures.stream()
                        .mapToInt(measure -> measure.of(digit + 1))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Adds the least and the most that a cell with these options brings to each. A sum is the only one in its table. */
    void addBounds(int options, int weight, int[] least, int[] most) {
        if (classes[0] == 0) {
            least[0] += Measure.SUM.least(options, weight);
            most[0] += Measure.SUM.most(options, weight);
            return;
        }
        int[] sure = weight > 0 ? least : most;
        int[] possible = weight > 0 ? most : least;
        for (int i = 0; i < classes.length; i++) {
            sure[i] += weight & (((options & ~classes[i]) - 1) >> 31);
            possible[i] += weight & (-(options & classes[i]) >> 31);
        }
    }
}
