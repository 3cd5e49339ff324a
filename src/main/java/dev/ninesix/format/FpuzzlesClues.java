package dev.ninesix.format;

import dev.ninesix.document.Field;
import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Even;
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
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns each rule key of f-puzzles JSON into constraints. A clue that means something else here is refused. */
final class FpuzzlesClues {
    private static final Pattern OUTSIDE = Pattern.compile("R(\\d{1,2})C(\\d{1,2})", Pattern.CASE_INSENSITIVE);

    private final SquareGrid grid;

    FpuzzlesClues(SquareGrid grid) {
        this.grid = grid;
    }

    /** A whole number, which editors write as text; empty when the clue has none. */
    static OptionalInt number(Field field) {
        String text = field.orElse(Field::textOrNumber, "").strip();
        if (text.isEmpty()) {
            return OptionalInt.empty();
        }
        if (!text.matches("\\d{1,6}")) {
            throw FormatException.unsupported(Field.quote(text) + " at " + field.pointer() + " is not a plain number");
        }
        return OptionalInt.of(Integer.parseInt(text));
    }

    /** Empty when the key is not known. */
    Optional<List<Constraint>> read(String key, Field value) {
        Stream<? extends Constraint> clues = switch (key) {
            case "diagonal-" -> flag(value, new Diagonal(Diagonal.Direction.MAIN));
            case "diagonal+" -> flag(value, new Diagonal(Diagonal.Direction.ANTI));
            case "antiknight" -> flag(value, new AntiKnight());
            case "antiking" -> flag(value, new AntiKing());
            case "extraregion" ->
                each(value).map(clue -> new Region(cells(clue).stream().sorted().toList()));
            case "killercage" -> each(value).map(this::cage);
            case "difference" -> each(value).map(clue -> new WhiteDot(cells(valued(clue, key, 1))));
            case "ratio" -> each(value).map(clue -> new BlackDot(cells(valued(clue, key, 2))));
            case "xv" -> each(value).flatMap(this::letter);
            case "even" -> Stream.of(new Even(marked(value)));
            case "odd" -> Stream.of(new Odd(marked(value)));
            case "palindrome" -> each(value).flatMap(this::lines).map(Palindrome::new);
            case "renban" ->
                each(value)
                        .flatMap(this::lines)
                        .map(line -> new Renban(line.stream().distinct().toList()));
            case "whispers" ->
                each(value)
                        .flatMap(clue -> lines(valued(clue, key, Whisper.gap(grid.size()))))
                        .map(Whisper::new);
            case "thermometer" -> each(value).flatMap(this::lines).map(Thermo::new);
            case "arrow" -> each(value).flatMap(this::arrows);
            case "sandwichsum" -> each(value).flatMap(this::sandwich);
            default -> null;
        };
        return Optional.ofNullable(clues)
                .map(stream -> stream.map(Constraint.class::cast).toList());
    }

    private static Stream<Constraint> flag(Field value, Constraint rule) {
        return value.bool() ? Stream.of(rule) : Stream.empty();
    }

    private static Stream<Field> each(Field list) {
        return list.items().stream();
    }

    private static Field valued(Field clue, String key, int usual) {
        int value = number(clue.get("value")).orElse(usual);
        if (value != usual) {
            throw FormatException.unsupported(
                    "\"" + key + "\" has the value " + value + ", but the rule here has " + usual);
        }
        return clue;
    }

    private Cage cage(Field clue) {
        if (!clue.get("unique").orElse(Field::bool, true)) {
            throw FormatException.unsupported("a \"killercage\" lets digits repeat, but a cage here does not");
        }
        OptionalInt sum = number(clue.get("value"));
        return new Cage(cells(clue), sum.isPresent() ? sum.getAsInt() : null);
    }

    private Stream<Constraint> letter(Field clue) {
        String letter = clue.get("value").orElse(Field::textOrNumber, "").strip();
        return switch (letter) {
            case "X", "x" -> Stream.of(new XMark(cells(clue)));
            case "V", "v" -> Stream.of(new VMark(cells(clue)));
            case "" -> Stream.empty();
            default ->
                throw FormatException.unsupported(
                        "\"xv\" has the letter " + Field.quote(letter) + ", but only X and V are known");
        };
    }

    private Stream<Arrow> arrows(Field clue) {
        List<Cell> circle = cells(clue);
        List<List<Cell>> shafts = lines(clue).toList();
        if (circle.size() != 1) {
            throw FormatException.unsupported("an \"arrow\" starts from a pill of " + circle.size()
                    + " cells, but an arrow here starts from one");
        }
        if (shafts.isEmpty()
                || !shafts.stream().allMatch(shaft -> shaft.getFirst().equals(circle.getFirst()))) {
            throw FormatException.unsupported(
                    "the \"arrow\" at " + grid.name(circle.getFirst()) + " needs lines that all start in its circle");
        }
        return shafts.stream().map(Arrow::new);
    }

    private Stream<Sandwich> sandwich(Field clue) {
        Field place = clue.get("cell");
        Matcher parts = OUTSIDE.matcher(place.text());
        int row = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        int column = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        boolean besideRow = isMargin(column) && grid.contains(row - 1, 0);
        if (!besideRow && !(isMargin(row) && grid.contains(0, column - 1))) {
            throw place.malformed(
                    "a sandwich's sum stands just outside a row or a column, not at " + Field.quote(place.text()));
        }
        List<Cell> line =
                grid.lines().get(besideRow ? row - 1 : grid.size() + column - 1).cells();
        return number(clue.get("value")).stream().mapToObj(sum -> new Sandwich(line, sum));
    }

    private boolean isMargin(int position) {
        return position == 0 || position == grid.size() + 1;
    }

    private List<Cell> marked(Field marks) {
        return each(marks).map(mark -> cell(mark.get("cell"))).distinct().toList();
    }

    /** A line of one cell, left by a stray click, asks nothing. */
    private Stream<List<Cell>> lines(Field clue) {
        Field lines = clue.get("lines");
        lines.expect(lines.isArray(), "an array");
        return each(lines).map(this::named).filter(line -> line.size() > 1);
    }

    private List<Cell> cells(Field clue) {
        return named(clue.get("cells"));
    }

    private List<Cell> named(Field names) {
        return each(names).map(this::cell).toList();
    }

    private Cell cell(Field name) {
        return grid.cell(name.text())
                .orElseThrow(() -> name.malformed(Field.quote(name.text()) + " is outside the " + grid));
    }
}
