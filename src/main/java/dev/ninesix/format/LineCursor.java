package dev.ninesix.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a text, which moves a line at a time or to where a parser has stopped. */
final class LineCursor {
    /** Invisible characters before a line, which joined files have, are no part of it. */
    private static final Pattern LINE = Pattern.compile("\\p{Cf}*+(.*+)\\R?");

    private static final Pattern LINE_END = Pattern.compile("\\R");

    private final String text;
    private final Matcher line;
    private int start;
    private int next;
    private int number;

    LineCursor(String text, int firstNumber) {
        this.text = text;
        this.line = LINE.matcher(text);
        this.number = firstNumber - 1;
    }

    boolean hasNext() {
        return next < text.length();
    }

    /** A line that is longer than {@code longest} is cut, and the caller must then stop or {@link #advanceTo advance}. */
    String next(int longest) {
        line.region(next, Math.min(text.length(), next + longest + 2)).lookingAt();
        number++;
        start = line.start(1);
        next = line.end();
        return line.group(1);
    }

    /** The number of the line last returned. */
    int number() {
        return number;
    }

    /** Where the line last returned starts in the text. */
    int start() {
        return start;
    }

    /** Moves the start of the current line on to an offset, counting the lines that are passed. */
    void advanceTo(int offset) {
        number += (int) LINE_END.matcher(text).region(start, offset).results().count();
        start = offset;
    }

    /** Makes the current line, from its start, the next one. */
    void repeat() {
        number--;
        next = start;
    }
}
