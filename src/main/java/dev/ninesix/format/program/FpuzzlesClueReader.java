package dev.ninesix.format.program;

import dev.ninesix.document.Field;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Footprint;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Kinds;
import dev.ninesix.model.Notation;
import dev.ninesix.model.Ray;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns each rule key of f-puzzles JSON into constraints. A clue that means something else here is refused. */
record FpuzzlesClueReader(SquareGrid grid) {
    private static final Pattern PLACE = Pattern.compile("R(\\d{1,2})C(\\d{1,2})", Pattern.CASE_INSENSITIVE);

    /** A kind that a key may hold. */
    private record KindListing(Kind kind, Notation.Listing listing) {}

    /** A whole number, which editors write as text; null when the clue has none. */
    static @Nullable Integer number(Field field) {
        String text = field.orElse(Field::textOrNumber, "").strip();
        if (!text.matches("\\d{0,6}")) {
            throw Fault.UNSUPPORTED_RULE.because(
                    Refusal.quote(text) + " at " + field.pointer() + " is not a plain number");
        }
        return text.isEmpty() ? null : Integer.valueOf(text);
    }

    static List<Integer> digits(Field list) {
        return list.each(digit -> Objects.requireNonNullElse(number(digit), 0));
    }

    /** Empty when the key is not known. */
    Optional<List<Constraint>> read(String key, Field value) {
        List<KindListing> readings = new ArrayList<>();
        for (Kind kind : Kinds.ALL) {
            for (Notation notation : kind.notations()) {
                if (notation instanceof Notation.Flag flag && flag.key().equals(key)) {
                    return Optional.of(value.bool() ? List.of(flag.meaning()) : List.of());
                }
                if (notation instanceof Notation.Listing listing
                        && listing.key().equals(key)) {
                    readings.add(new KindListing(kind, listing));
                }
            }
        }
        if (readings.isEmpty()) {
            return Optional.empty();
        }
        // A kind with one value, such as a white dot, comes before the one that takes any.
        readings.sort(Comparator.comparing(each -> each.listing.value() == null));
        KindListing first = readings.getFirst();
        if (first.listing.form() == Notation.Form.EACH_CELL) {
            List<Cell> cells = value.items().stream()
                    .map(mark -> cell(mark.get("cell")))
                    .distinct()
                    .toList();
            return Optional.of(List.of(make(first, List.of(cells), null, List.of())));
        }
        return Optional.of(
                value.items().stream().flatMap(clue -> read(readings, clue)).toList());
    }

    private Stream<Constraint> read(List<KindListing> readings, Field clue) {
        Notation.Listing usual = readings.getFirst().listing;
        String value = clue.get("value").orElse(Field::textOrNumber, "").strip();
        List<Integer> digits = digits(clue.get("values"));
        boolean emptyCircle =
                digits.isEmpty() && readings.getFirst().kind.footprint().arrangement() == Footprint.Arrangement.BLOCK;
        if (emptyCircle
                || (value.isEmpty()
                        && (usual.form() == Notation.Form.LETTERED || usual.form() == Notation.Form.OUTSIDE))) {
            return Stream.empty();
        }
        if (!clue.get("unique").orElse(Field::bool, true)) {
            throw Fault.UNSUPPORTED_RULE.because(
                    "a \"" + usual.key() + "\" lets digits repeat, but the rule here does not");
        }
        boolean pill =
                usual.form() == Notation.Form.ARROW && clue.get("cells").items().size() > 1;
        KindListing reading = readings.stream()
                .filter(each -> pill == (each.listing.form() == Notation.Form.PILL))
                .filter(each -> value.isEmpty()
                        || each.listing.value() == null
                        || each.listing.value().apply(grid.size()).equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() -> Fault.UNSUPPORTED_RULE.because("\"" + usual.key() + "\" has the value "
                        + Refusal.quote(value) + ", which no rule here matches"));
        Integer number = reading.listing.value() == null ? number(clue.get("value")) : null;
        return cells(reading, clue).map(lists -> make(reading, lists, number, digits));
    }

    /** The format has one number where a document has a sum and a value, and the kind takes the one that it knows. */
    private static Constraint make(
            KindListing reading, List<List<Cell>> lists, @Nullable Integer number, List<Integer> digits) {
        return reading.kind.create(field -> switch (field.content()) {
            case CELLS -> lists.getFirst();
            case LISTS_OF_CELLS -> lists;
            case NUMBERS -> digits;
            case OPTIONAL_NUMBER -> number;
            default ->
                Optional.ofNullable(number)
                        .orElseThrow(() -> Fault.INVALID_REQUEST.at("/" + field.name(), field.name() + " is missing"));
        });
    }

    /** For each constraint that the clue stands for, its cells or its groups. */
    private Stream<List<List<Cell>>> cells(KindListing reading, Field clue) {
        Footprint footprint = reading.kind.footprint();
        return switch (reading.listing.form()) {
            case CELLS, LETTERED, EACH_CELL -> Stream.of(List.of(named(clue.get("cells"))));
            case SORTED_CELLS -> Stream.of(List.of(footprint.canonical(named(clue.get("cells")))));
            case LINES ->
                lines(clue)
                        .map(line -> List.of(
                                footprint.sense() == Footprint.Sense.ANY
                                        ? line.stream().distinct().toList()
                                        : line));
            case ARROW -> shafts(clue).map(List::of);
            case PILL -> {
                List<Cell> pill = named(clue.get("cells")).stream().sorted().toList();
                yield shafts(clue)
                        .map(line -> List.of(
                                pill, line.stream().dropWhile(pill::contains).toList()));
            }
            case COPY -> Stream.of(List.of(named(clue.get("cells")), named(clue.get("cloneCells"))));
            case OUTSIDE -> Stream.of(List.of(footprint.canonical(outside(reading, clue))));
        };
    }

    private Stream<List<Cell>> shafts(Field clue) {
        List<Cell> circle = named(clue.get("cells"));
        List<List<Cell>> shafts = lines(clue).toList();
        if (shafts.isEmpty() || !shafts.stream().allMatch(shaft -> circle.contains(shaft.getFirst()))) {
            String place = circle.isEmpty() ? "" : " at " + grid.name(circle.getFirst());
            throw Fault.UNSUPPORTED_RULE.because("the \"arrow\"" + place + " needs lines that all start in its circle");
        }
        return shafts.stream();
    }

    /** A diagonal is named by its direction, such as DR for down and right, or else by its cells. */
    private List<Cell> outside(KindListing reading, Field clue) {
        boolean diagonal = reading.kind.footprint().arrangement() == Footprint.Arrangement.DIAGONAL;
        String direction = clue.get("direction").orElse(Field::text, "");
        if (diagonal && !direction.matches("[UD][LR]")) {
            return named(clue.get("cells"));
        }
        Field place = clue.get("cell");
        Matcher parts = PLACE.matcher(place.text());
        int row = parts.matches() ? Integer.parseInt(parts.group(1)) - 1 : 0;
        int column = parts.matches() ? Integer.parseInt(parts.group(2)) - 1 : 0;
        Ray ray = diagonal
                ? new Ray(row, column, direction.startsWith("D") ? 1 : -1, direction.endsWith("R") ? 1 : -1)
                : new Ray(row, column, inward(row), inward(column));
        if (ray.isDiagonal() != diagonal || ray.cells(grid).isEmpty()) {
            throw place.malformed("a " + reading.kind + " stands just outside the cells that it speaks of, not at "
                    + Refusal.quote(place.text()));
        }
        return ray.cells(grid);
    }

    private int inward(int position) {
        return position < 0 ? 1 : position < grid.size() ? 0 : -1;
    }

    /** A line of one cell, left by a stray click, asks nothing. */
    private Stream<List<Cell>> lines(Field clue) {
        Field lines = clue.get("lines");
        lines.expect(lines.isArray(), "an array");
        return lines.items().stream().map(this::named).filter(line -> line.size() > 1);
    }

    private List<Cell> named(Field names) {
        return names.each(this::cell);
    }

    private Cell cell(Field name) {
        return grid.cell(name.text())
                .orElseThrow(() -> name.malformed(Refusal.quote(name.text()) + " is outside the " + grid));
    }
}
