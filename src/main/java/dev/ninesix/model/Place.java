package dev.ninesix.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A row and a column, counted from 0 here and from 1 in its name. Places sort in reading order. */
public record Place(int row, int column) implements Comparable<Place> {
    private static final Pattern NAME =
            Pattern.compile("\\s*R(\\d{1,3})[-_ ]?C(\\d{1,3})\\s*", Pattern.CASE_INSENSITIVE);

    /** Such as R1C1, in any letter case. */
    public static Optional<Place> named(String name) {
        Matcher parts = NAME.matcher(name);
        return parts.matches()
                ? Optional.of(new Place(Integer.parseInt(parts.group(1)) - 1, Integer.parseInt(parts.group(2)) - 1))
                : Optional.empty();
    }

    public String name() {
        return "R" + (row + 1) + "C" + (column + 1);
    }

    public Place plus(int down, int right) {
        return new Place(row + down, column + right);
    }

    /** The rows or the columns between the two, whichever are more. */
    int distance(Place other) {
        return Math.max(Math.abs(row - other.row), Math.abs(column - other.column));
    }

    @Override
    public int compareTo(Place other) {
        return row == other.row ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }
}
