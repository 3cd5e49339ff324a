package dev.ninesix.format;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.AllDotsGiven;
import dev.ninesix.model.constraint.AllXvGiven;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.Odd;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.Whisper;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Well-formed puzzles as a user may send them: any mix of rules, on cells that overlap and need not be joined. */
public final class LoosePuzzles {
    private LoosePuzzles() {}

    public static Puzzle sudoku(long seed) {
        Random random = new Random(seed);
        SquareGrid grid = SquareGrid.of(SquareGrid.sizes().get(random.nextInt(4)));
        List<Constraint> constraints = new ArrayList<>();
        for (ConstraintKind kind : ConstraintKind.values()) {
            int count = random.nextInt(4) > 0 ? 0 : kind == ConstraintKind.JIGSAW ? 1 : 1 + random.nextInt(3);
            IntStream.range(0, count).forEach(i -> constraints.addAll(clues(kind, grid, random)));
        }
        int[] givens = IntStream.range(0, grid.cellCount())
                .map(i -> random.nextInt(4) == 0 ? 1 + random.nextInt(grid.size()) : 0)
                .toArray();
        return new Puzzle(PuzzleType.CUSTOM, grid, Board.of(givens), constraints);
    }

    public static Puzzle shestoku(long seed) {
        Random random = new Random(seed);
        List<Hex> hexes = Stream.generate(() -> new Hex(random.nextInt(7) - 3, random.nextInt(7) - 3))
                .distinct()
                .limit(2 + random.nextInt(20))
                .toList();
        List<Integer> pool =
                random.ints(1, 1000).distinct().limit(hexes.size()).boxed().toList();
        List<Constraint> connectors = Stream.<Constraint>generate(
                        () -> new Connector(scattered(2, hexes.size(), random)))
                .limit(random.nextInt(5))
                .toList();
        return new Puzzle(PuzzleType.SHESTOKU, new HexBoard(hexes, pool), connectors);
    }

    private static List<? extends Constraint> clues(ConstraintKind kind, SquareGrid grid, Random random) {
        List<Cell> cells = scattered(2 + random.nextInt(4), grid.cellCount(), random);
        List<Cell> edge = grid.edges().get(random.nextInt(grid.edges().size())).cells();
        return switch (kind) {
            case DIAGONAL ->
                List.of(new Diagonal(random.nextBoolean() ? Diagonal.Direction.MAIN : Diagonal.Direction.ANTI));
            case REGION -> List.of(new Region(cells));
            case JIGSAW -> jigsaw(grid, random);
            case ANTI_KNIGHT -> List.of(new AntiKnight());
            case ANTI_KING -> List.of(new AntiKing());
            case NON_CONSECUTIVE -> List.of(new NonConsecutive());
            case X_MARK -> List.of(new XMark(edge));
            case V_MARK -> List.of(new VMark(edge));
            case ALL_XV_GIVEN -> List.of(new AllXvGiven());
            case WHITE_DOT -> List.of(new WhiteDot(edge));
            case BLACK_DOT -> List.of(new BlackDot(edge));
            case ALL_DOTS_GIVEN -> List.of(new AllDotsGiven());
            case WHISPER ->
                List.of(new Whisper(
                        cells.size() > 3
                                ? Stream.concat(cells.stream(), Stream.of(cells.getFirst()))
                                        .toList()
                                : cells));
            case PALINDROME -> List.of(new Palindrome(cells));
            case RENBAN -> List.of(new Renban(cells));
            case CAGE -> List.of(new Cage(cells, random.nextBoolean() ? null : 1 + random.nextInt(40)));
            case EVEN -> List.of(new Even(cells));
            case ODD -> List.of(new Odd(cells));
            case THERMO -> List.of(new Thermo(cells));
            case ARROW -> List.of(new Arrow(cells));
            case SANDWICH ->
                List.of(new Sandwich(
                        grid.lines().get(random.nextInt(2 * grid.size())).cells(), random.nextInt(30)));
            case CONNECTOR -> List.of();
        };
    }

    private static List<Jigsaw> jigsaw(SquareGrid grid, Random random) {
        List<Cell> cells = scattered(grid.cellCount(), grid.cellCount(), random);
        return IntStream.range(0, grid.size())
                .mapToObj(i -> new Jigsaw(cells.subList(i * grid.size(), (i + 1) * grid.size()).stream()
                        .sorted()
                        .toList()))
                .toList();
    }

    private static List<Cell> scattered(int count, int cellCount, Random random) {
        return random.ints(0, cellCount)
                .distinct()
                .limit(count)
                .mapToObj(Cell::new)
                .toList();
    }
}
