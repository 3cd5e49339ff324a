package dev.ninesix.format.program;

import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The arguments of one item of {@link Iss}, which are used up from the left. */
record IssArguments(String item, Deque<String> unread, SquareGrid grid) {
    private static final Pattern CELL = Pattern.compile("(?i)R([1-9a-g])C([1-9a-g])");

    boolean hasNext() {
        return !unread.isEmpty();
    }

    boolean hasNumber() {
        return hasNext() && unread.getFirst().matches("\\d{1,6}");
    }

    String next() {
        if (!hasNext()) {
            throw damaged();
        }
        return unread.removeFirst();
    }

    String oneOf(String... known) {
        String argument = next();
        return when(List.of(known).contains(argument), () -> argument);
    }

    int number() {
        return numbers(List.of(next())).getFirst();
    }

    List<Integer> numbers(List<String> texts) {
        return when(
                texts.stream().allMatch(text -> text.matches("\\d{1,6}")),
                () -> texts.stream().map(Integer::valueOf).toList());
    }

    List<String> rest() {
        List<String> rest = List.copyOf(unread);
        unread.clear();
        return rest;
    }

    Cell cell(String name) {
        Matcher place = CELL.matcher(name);
        int row = place.matches() ? Integer.parseInt(place.group(1), 17) - 1 : -1;
        int column = row < 0 ? -1 : Integer.parseInt(place.group(2), 17) - 1;
        if (!grid.contains(row, column)) {
            throw Fault.INVALID_PUZZLE.because(
                    Refusal.quote(name) + " in " + Refusal.quote(item) + " is no cell of the " + grid);
        }
        return grid.at(row, column);
    }

    List<Cell> cells() {
        return rest().stream().map(this::cell).toList();
    }

    List<List<Cell>> groups(Predicate<String> separator) {
        List<List<Cell>> groups = new ArrayList<>(List.of(new ArrayList<>()));
        for (String argument : rest()) {
            if (separator.test(argument)) {
                groups.add(new ArrayList<>());
            } else {
                groups.getLast().add(cell(argument));
            }
        }
        return groups.stream().filter(group -> !group.isEmpty()).toList();
    }

    /** A row such as R3, or a column such as C11. Unlike a cell's, its number is decimal. */
    List<Cell> line() {
        String name = next();
        int index = name.matches("[RC]\\d\\d?") ? Integer.parseInt(name.substring(1)) - 1 : -1;
        if (!grid.contains(index, index)) {
            throw Fault.INVALID_PUZZLE.because(
                    Refusal.quote(name) + " in " + Refusal.quote(item) + " is no row or column of the " + grid);
        }
        return IntStream.range(0, grid.size())
                .mapToObj(i -> name.startsWith("R") ? grid.at(index, i) : grid.at(i, index))
                .toList();
    }

    <T> T when(boolean matched, Supplier<T> meaning) {
        if (!matched) {
            throw PuzzleBuilder.unmatched(Refusal.quote(item) + " of Interactive Sudoku Solver");
        }
        return meaning.get();
    }

    Refusal damaged() {
        return Fault.INVALID_PUZZLE.because("the item " + Refusal.quote(item) + " has the wrong arguments");
    }
}
