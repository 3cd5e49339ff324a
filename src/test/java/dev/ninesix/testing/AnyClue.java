package dev.ninesix.testing;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Ray;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.WellFormed;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Direction;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.KindField;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes constraints of any kind from its footprint and its fields alone, so that a new kind needs nothing here. */
public final class AnyClue {
    private static final int TRIES = 3000;

    private AnyClue() {}

    /** Well formed, and as a rule neither true of any one grid nor joined up. */
    public static Constraint of(Kind kind, Geometry geometry, SeededRandom chance) {
        return wellFormed(kind, geometry, chance).findFirst().orElseThrow();
    }

    /** Up to this many that the grid keeps. */
    public static List<Constraint> trueOf(Kind kind, Puzzle solved, int most, SeededRandom chance) {
        return wellFormed(kind, solved.geometry(), chance)
                .filter(clue -> new Puzzle(
                                solved.type(),
                                solved.geometry(),
                                Stream.concat(solved.constraints().stream(), Stream.of(clue))
                                        .toList())
                        .isSolvedBy(solved.givens()))
                .limit(most)
                .toList();
    }

    /** None for a kind that the size does not allow. */
    public static Stream<Constraint> wellFormed(Kind kind, Geometry geometry, SeededRandom chance) {
        return Stream.generate(() -> kind.create(fields(kind.footprint(), geometry, chance)))
                .limit(TRIES)
                .filter(clue -> isWellFormed(clue, geometry));
    }

    private static boolean isWellFormed(Constraint clue, Geometry geometry) {
        try {
            WellFormed.checkAlone(geometry, clue);
            return true;
        } catch (Refusal refused) {
            return false;
        }
    }

    private static Function<KindField, Object> fields(Footprint footprint, Geometry geometry, SeededRandom chance) {
        List<Cell> cells = cells(footprint, geometry, chance);
        int size = geometry.size();
        int groupSize = chance.between(2, 3);
        List<Cell> shuffled = chance.shuffled(geometry.cells());
        List<List<Cell>> groups = IntStream.range(
                        0, footprint.arrangement() == Footprint.Arrangement.GROUPS ? chance.between(2, 3) : 0)
                .mapToObj(i -> shuffled.subList(i * groupSize, (i + 1) * groupSize + i * chance.below(2)).stream()
                        .sorted()
                        .toList())
                .toList();
        List<Integer> digits = Stream.generate(() -> chance.between(1, size))
                .limit(chance.between(1, 4))
                .toList();
        List<List<Integer>> allowed = Stream.generate(() -> List.of(chance.between(1, size), chance.between(1, size)))
                .limit((long) size * size)
                .toList();
        int sum = chance.below(1 + cells.size() * size);
        Direction direction = chance.pick(List.of(Direction.values()));
        int value = chance.between(1, size);
        return field -> switch (field.content()) {
            case CELLS -> cells;
            case LISTS_OF_CELLS -> groups;
            case NUMBER, OPTIONAL_NUMBER -> field.name().equals("sum") ? sum : value;
            case NUMBERS -> digits;
            case LISTS_OF_NUMBERS -> allowed;
            case DIRECTION -> direction;
        };
    }

    private static List<Cell> cells(Footprint footprint, Geometry geometry, SeededRandom chance) {
        int length = footprint.fewest() == 0 ? 0 : Math.max(2, footprint.fewest()) + chance.below(4);
        return switch (footprint.arrangement()) {
            case BLOCK -> SquareGrid.of(geometry.size()).block(chance.pick(geometry.cells()));
            case FREE, WANDERING, GROUPS ->
                chance.shuffled(geometry.cells()).subList(0, Math.min(length, geometry.cellCount()));
            case EDGE -> chance.shuffled(chance.pick(geometry.edges()).cells());
            case ROW_OR_COLUMN, DIAGONAL -> {
                SquareGrid grid = SquareGrid.of(geometry.size());
                yield Stream.generate(() -> new Ray(
                                        chance.between(-1, grid.size()),
                                        chance.between(-1, grid.size()),
                                        chance.between(-1, 1),
                                        chance.between(-1, 1))
                                .cells(grid))
                        .filter(cells -> !cells.isEmpty())
                        .findFirst()
                        .orElseThrow();
            }
        };
    }
}
