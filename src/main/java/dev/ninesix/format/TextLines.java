package dev.ninesix.format;

import java.util.Iterator;

/** Walks a text's lines, whatever ends them, without splitting it up front. */
final class TextLines implements Iterator<String> {
    private final String text;
    private int start;
    private int next;
    private int number;

    TextLines(String text, int firstNumber) {
        this.text = text;
        this.number = firstNumber - 1;
    }

    @Override
    public boolean hasNext() {
        return next < text.length();
    }

    @Override
    public String next() {
        return next(Integer.MAX_VALUE);
    }

    /**
     * The next line without its end, and without a byte order mark, which joined files have in the middle too. One that
     * is longer than {@code longest} is cut there, and the caller must then stop or {@link #advanceTo advance}.
     */
    String next(int longest) {
        number++;
        start = skipOver(next, "\uFEFF");
        int end = start;
        while (end < text.length() && end - start < longest && !endsLine(text.charAt(end))) {
            end++;
        }
        next = end + (text.startsWith("\r\n", end) ? 2 : 1);
        return text.substring(start, end);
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
        for (; start < offset; start++) {
            number += endsLine(text.charAt(start)) && !text.startsWith("\r\n", start) ? 1 : 0;
        }
    }

    /** Makes the current line, from its start, the next one. */
    void repeat() {
        number--;
        next = start;
    }

    /** The first offset from this one on that holds none of the characters. */
    int skipOver(int offset, String characters) {
        int end = offset;
        while (end < text.length() && characters.indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return end;
    }

    private static boolean endsLine(char c) {
        return c == '\n' || c == '\r' || c == '\u2028' || c == '\u0085';
    }
}
