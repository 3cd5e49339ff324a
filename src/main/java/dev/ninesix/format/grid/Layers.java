package dev.ninesix.format.grid;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Cage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts layers together into puzzles. It holds each puzzle back until the next begins, since what follows may be its
 * solution, a mask, or a map of its regions or cages.
 */
public final class Layers {
    private static final Pattern TOTAL = Pattern.compile("\\G[\\s,;]*+(\\w{1,3}) ?= ?(\\d{1,3})(?![\\w.])");

    private final Findings findings;
    private final Map<String, Integer> totals = new HashMap<>();
    private @Nullable Layer givens;
    private @Nullable Layer regions;
    private @Nullable Layer cages;
    private @Nullable Layer sums;
    private @Nullable Board board;
    private boolean tall;
    private boolean sawPuzzle;
    private boolean sawMap;

    public Layers(Findings findings) {
        this.findings = findings;
    }

    /** Takes the next layer of a text, whose boxes may be drawn upright. */
    public void add(Layer layer, boolean tallBoxes) {
        Layer held = held();
        if (held != null && held.size() != layer.size()) {
            close();
        }
        if (sums != null
                && cages == null
                && layer.fields().stream()
                        .noneMatch(field -> field.isEmpty() || field.equals("-") || field.equals("."))) {
            cages = layer;
        } else if (layer.content() == Layer.Content.MAP) {
            addMap(layer);
        } else if (layer.content() == Layer.Content.SUMS) {
            if (cages == null || sums != null || !totals.isEmpty()) {
                close();
            }
            sums = layer;
        } else {
            addCells(layer, tallBoxes);
        }
    }

    /** For a layer that stands with the puzzle last added, and is no puzzle itself. */
    public void addBeside(Layer layer) {
        if (layer.content() == Layer.Content.MAP || layer.content() == Layer.Content.SUMS) {
            add(layer, false);
        } else if (!belongs(layer, layer.board())) {
            findings.warn(layer.line(), "a grid beside the puzzle is not its solution, and was left out");
        }
    }

    /** The layers of one line, where the solution or an id may also come first. */
    void addAll(List<Layer> layers) {
        int first = layers.size() == 1
                ? -1
                : IntStream.range(0, layers.size())
                        .filter(i -> isPuzzle(layers.get(i)))
                        .findFirst()
                        .orElse(-1);
        if (first < 0) {
            layers.forEach(layer -> add(layer, false));
            return;
        }
        close();
        add(layers.get(first), false);
        for (int i = 0; i < layers.size(); i++) {
            if (i > first && isPuzzle(layers.get(i))) {
                add(layers.get(i), false);
            } else if (i != first) {
                addBeside(layers.get(i));
            }
        }
    }

    /** Takes a line such as {@code a=12 b=7} after a map of cages, and says whether it was one. */
    boolean addTotals(String line) {
        if (line.indexOf('=') < 0) {
            return false;
        }
        List<MatchResult> found = TOTAL.matcher(line).results().toList();
        if (found.isEmpty()
                || !TypedLine.isRuling(line.substring(found.getLast().end()))
                || (cages == null && found.size() < 8)) {
            return false;
        }
        for (MatchResult total : found) {
            if (cages == null
                    || !cages.fields().contains(total.group(1))
                    || totals.put(total.group(1), Integer.valueOf(total.group(2))) != null) {
                throw Fault.INVALID_PUZZLE.because(Refusal.quote(total.group().strip())
                        + " is a second sum, or that of a cage that no map above it has");
            }
        }
        return true;
    }

    /** Hands over the puzzle that is held. */
    public void close() {
        Layer first = held();
        if (first == null) {
            return;
        }
        try {
            findings.add(puzzle(first));
        } catch (Refusal fault) {
            throw fault.onLine(first.line());
        }
        givens = null;
        regions = null;
        cages = null;
        sums = null;
        board = null;
        tall = false;
        sawPuzzle = true;
        totals.clear();
    }

    private @Nullable Layer held() {
        return givens != null ? givens : sums != null ? sums : cages != null ? cages : regions;
    }

    private void addMap(Layer map) {
        if ((map.tiles() ? regions : cages) != null) {
            close();
        }
        if (map.tiles()) {
            regions = map;
        } else {
            cages = map;
        }
    }

    private void addCells(Layer layer, boolean tallBoxes) {
        Board cells = layer.board();
        if (belongs(layer, cells)) {
            return;
        }
        boolean solvedAbove = board != null
                && cells.filledCount() >= layer.size()
                && !cells.isFull()
                && extend(board, cells)
                && board.isFull();
        if (!solvedAbove && (givens != null || sums != null || !totals.isEmpty())) {
            if (board != null && !board.isFull() && cells.isFull()) {
                findings.warn(
                        layer.line(), "this full grid does not solve the one before it, so it was read as a puzzle");
            }
            close();
        }
        Symbols.renumbering(layer.symbols()).ifPresent(note -> findings.warn(layer.line(), note));
        givens = layer;
        board = cells;
        tall = tallBoxes;
    }

    /** Whether the layer is the solution, the mask or the pencil marks of the puzzle that is held. */
    private boolean belongs(Layer layer, Board cells) {
        Board puzzle = board;
        if (puzzle == null || puzzle.cellCount() != cells.cellCount()) {
            return sums != null && cells.isFull();
        }
        if (layer.isMask() && !cells.isFull()) {
            long agreeing = IntStream.range(0, cells.cellCount())
                    .filter(i -> (cells.get(i) == 0) == (puzzle.get(i) == 0))
                    .count();
            if (agreeing % cells.cellCount() != 0) {
                throw Fault.INVALID_PUZZLE
                        .because("this column or grid of ones and zeros is a mask, but not of the givens before it")
                        .onLine(layer.line());
            }
            return true;
        }
        if (puzzle.isFull() || !extend(cells, puzzle)) {
            return false;
        }
        if (layer.content() == Layer.Content.MARKS) {
            boolean notes =
                    givens != null && givens.content() == Layer.Content.CELLS && puzzle.filledCount() >= layer.size();
            if (notes) {
                findings.warn(
                        layer.line(), "these pencil marks were taken for a player's notes on the grid before them");
            }
            return notes;
        }
        if (cells.isFull() && puzzle.filledCount() == 0 && regions == null && cages == null) {
            findings.warn(layer.line(), "this full grid was taken for a solution of the empty one before it");
        }
        tall |= cells.isFull() && fitsOnlyTallBoxes(layer);
        return cells.isFull();
    }

    private static boolean extend(Board more, Board fewer) {
        for (int i = 0; i < fewer.cellCount(); i++) {
            if (fewer.get(i) != 0 && fewer.get(i) != more.get(i)) {
                return false;
            }
        }
        return true;
    }

    private static boolean fitsOnlyTallBoxes(Layer solution) {
        SquareGrid grid = SquareGrid.of(solution.size());
        if (grid.boxHeight() == grid.boxWidth() || !solution.clashes()) {
            return false;
        }
        Transcript upright = new Transcript(grid.size());
        upright.boxes(grid.boxWidth());
        Board board = solution.board();
        return Arrays.stream(board.toArray()).allMatch(value -> value <= grid.size())
                && upright.puzzle().isSolvedBy(board);
    }

    /** A 4x4 of under four givens is an id, since no such puzzle has one solution. */
    private static boolean isPuzzle(Layer layer) {
        Board board = layer.board();
        return layer.content() == Layer.Content.CELLS
                && !board.isFull()
                && !layer.isMask()
                && (layer.size() > 4 || board.filledCount() >= 4);
    }

    private Puzzle puzzle(Layer first) {
        if (givens == null && sums == null && totals.isEmpty()) {
            return loneMap(first);
        }
        Transcript transcript = givens == null ? new Transcript(first.size()) : givens.transcript();
        if (regions != null) {
            transcript.regions(regions.fields()::get);
        } else if (tall) {
            transcript.boxes(transcript.grid().boxWidth());
        }
        if (cages != null || sums != null) {
            addCages(transcript);
        }
        if (sawMap && regions == null && cages == null) {
            findings.warn(first.line(), "an earlier grid has a map of regions or cages, but this one has none");
        }
        sawMap = regions != null || cages != null;
        return transcript.puzzle();
    }

    private Puzzle loneMap(Layer map) {
        if (sawPuzzle || Symbols.of(map.fields()) == null) {
            throw Fault.INVALID_PUZZLE.because("this map of regions or cages has no grid of givens to go with it");
        }
        findings.warn(map.line(), "this grid looks like a map of regions, but stands alone and was read as givens");
        return map.transcript().puzzle();
    }

    private void addCages(Transcript transcript) {
        if (cages != null && sums != null) {
            transcript.cages(cages.fields()::get, sums::number);
        } else if (cages != null) {
            int line = cages.line();
            transcript.groups(cages.fields()::get).forEach((name, cells) -> {
                if (!totals.containsKey(name)) {
                    throw Fault.INVALID_PUZZLE
                            .because("this map has too many or too few regions for a jigsaw, and no sum for its cage "
                                    + Refusal.quote(name))
                            .onLine(line);
                }
                transcript.add(new Cage(cells, totals.get(name)));
            });
        } else if (sums != null) {
            Layer numbers = sums;
            int cell = IntStream.range(0, numbers.fields().size())
                    .filter(i -> numbers.number(i) > numbers.size())
                    .findFirst()
                    .orElse(0);
            throw Fault.INVALID_PUZZLE.because(transcript.grid().name(new Cell(cell)) + " holds " + numbers.number(cell)
                    + ", which is no digit of the " + transcript.grid()
                    + "; sums need a map of their cages below them");
        }
    }
}
