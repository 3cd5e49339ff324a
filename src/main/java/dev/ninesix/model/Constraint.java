package dev.ninesix.model;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One listed rule of a puzzle. Each kind is a record whose components are its document's fields; see {@link Kinds}. */
public sealed interface Constraint
        permits Addition,
                Containing,
                CountingCircles,
                DifferentDigits,
                DistinctGroup,
                EndedLine,
                EqualTotals,
                General,
                GivenCandidates,
                GlobalEntropy,
                GridHouses,
                Indexer,
                NumberedRoom,
                NumberedRule,
                PairRule,
                Parity,
                PillArrow,
                RegionRule,
                SameDigits,
                Sandwich,
                Skyscraper,
                Thermo,
                ThreeSorts,
                XSum {
    default Kind kind() {
        return Kinds.of(this);
    }

    default List<Cell> cells() {
        return List.of();
    }

    default List<List<Cell>> groups() {
        return List.of();
    }

    /** The setter's own sentence for it, if its kind takes one. */
    default @Nullable String text() {
        return null;
    }

    /** The number that its picture shows, such as a total. */
    default Optional<Integer> number() {
        return kind().fields().stream().filter(KindField::isNumber).findFirst().map(field ->
                (Integer) field.valueIn(this));
    }

    /** How many cells, digits and pairs it lists, as a measure of the memory that it takes. */
    default int itemCount() {
        return listedCells().size()
                + kind().fields().stream()
                        .filter(field -> field.content() == KindField.Content.NUMBERS
                                || field.content() == KindField.Content.LISTS_OF_NUMBERS)
                        .mapToInt(field -> field.valueIn(this) instanceof List<?> items ? items.size() : 0)
                        .sum();
    }

    /** The cells that it lists, in {@code cells} or in {@code groups}. */
    default List<Cell> listedCells() {
        return groups().isEmpty()
                ? cells()
                : groups().stream().flatMap(List::stream).distinct().toList();
    }

    /** Refuses fields with no meaning, by a pointer from the constraint. The cells already fit the kind's footprint. */
    default void check(Geometry geometry) {
        FieldChecks.checkNumber(1, this);
    }

    /** The same for what spans constraints, by a pointer from the puzzle. Only the first of each kind is asked. */
    default void checkAmong(List<Constraint> all, Geometry geometry) {}

    /** What a solution must satisfy. */
    void state(DemandReceiver demands);

    /** Reports what the board already breaks. Only filled cells are blamed. */
    default void blame(ConflictCollector blame) {
        state(new DemandChecker(this, blame));
    }

    /** Every cell that its demands may name. */
    default List<Cell> scope(Geometry geometry) {
        List<Cell> listed = listedCells();
        return listed.isEmpty() ? geometry.cells() : listed;
    }

    /** None for a rule that is only stated in words. */
    default List<Figure> look(Puzzle puzzle) {
        return kind().look().apply(this);
    }

    /** Such as "the cage of 9 at R3C3". */
    default Term name(SquareGrid grid) {
        Term noun = number().map(number -> Term.name("clue.numbered", kind().noun(), Term.number(number)))
                .orElse(kind().noun());
        List<Cell> cells = listedCells();
        if (cells.isEmpty()) {
            return Term.name("clue.the", noun);
        }
        return kind().footprint().sense() == Footprint.Sense.ANY
                ? Term.name("clue.at", noun, grid.term(Collections.min(cells)))
                : Term.name("clue.from", noun, grid.term(cells.getFirst()));
    }

    /** The name of one of the houses that it demands, for a rule that has several. */
    default Term nameOf(List<Cell> house, SquareGrid grid) {
        return name(grid);
    }

    /** What it asks. */
    default Message rule(SquareGrid grid) {
        return kind().rule(kind().noun().as("a"), grid.size());
    }

    /** The same for one of its sequences, whose cells are named in order. Empty where the cells have no parts to play. */
    default Optional<Message> rule(List<Term> cells, SquareGrid grid) {
        return Optional.empty();
    }

    /** Why it rules these entries out before any digit is known, as its players say it. Empty where they have no such saying. */
    default List<Message> whyNever(List<Entry> entries, SquareGrid grid) {
        return List.of();
    }

    default Family family() {
        return Family.SUDOKU;
    }

    default boolean needsBoxes() {
        return false;
    }

    default boolean replacesBoxes() {
        return false;
    }
}
