package dev.ninesix.book;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The trim of a page, in points, and the name that it was asked for by. */
public record PageSize(String name, double width, double height) {
    public static final PageSize A4 = new PageSize("a4", 595.28, 841.89);
    static final List<PageSize> NAMED =
            List.of(A4, new PageSize("a5", 419.53, 595.28), new PageSize("letter", 612, 792));

    private static final double INCH = 72;
    private static final int SHORTEST_INCHES = 3;
    private static final int LONGEST_INCHES = 24;
    private static final Pattern SIDES =
            Pattern.compile("(\\d{1,4}(?:\\.\\d{1,4})?) ?x ?(\\d{1,4}(?:\\.\\d{1,4})?) ?(in|mm)");

    /** A name, or a width and a height such as {@code 8x10in} or {@code 170x240mm}. */
    public static PageSize parse(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        return NAMED.stream().filter(size -> size.name.equals(name)).findFirst().orElseGet(() -> measured(name));
    }

    private static PageSize measured(String name) {
        Matcher sides = SIDES.matcher(name);
        if (!sides.matches()) {
            throw Fault.UNREADABLE_REQUEST.at(
                    "/page",
                    "page is a4, a5, letter, or a width and a height such as 8x10in or 170x240mm, not "
                            + Refusal.quote(name));
        }
        double unit = sides.group(3).equals("in") ? INCH : INCH / 25.4;
        double width = unit * Double.parseDouble(sides.group(1));
        double height = unit * Double.parseDouble(sides.group(2));
        if (Math.min(width, height) < SHORTEST_INCHES * INCH || Math.max(width, height) > LONGEST_INCHES * INCH) {
            throw Fault.INVALID_REQUEST.at(
                    "/page",
                    "each side of a page is from " + SHORTEST_INCHES + " to " + LONGEST_INCHES + " in, but this one is "
                            + name);
        }
        return new PageSize(name, width, height);
    }
}
