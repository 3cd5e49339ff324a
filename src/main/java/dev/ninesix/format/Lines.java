package dev.ninesix.format;

/** Walks a text's lines, whatever ends them, without splitting it up front. */
final class Lines {
    private final String text;
    private int start;
    private int next;
    private int number;

    Lines(String text) {
        this.text = text;
    }

    boolean hasNext() {
        return next < text.length();
    }

    /** The next line without its end, and without a byte order mark, which joined files have in the middle too. */
    String next() {
        number++;
        start = next;
        while (start < text.length() && text.charAt(start) == '\uFEFF') {
            start++;
        }
        int end = start;
        while (end < text.length() && !endsLine(text.charAt(end))) {
            end++;
        }
        next = end + (text.startsWith("\r\n", end) ? 2 : 1);
        return text.substring(start, end);
    }

    /** The number of the line last returned, from 1. */
    int number() {
        return number;
    }

    /** Where the line last returned starts in the text. */
    int start() {
        return start;
    }

    /** Moves on to an offset past the current line's start; the rest of the line there is returned next. */
    void resumeAt(int offset) {
        for (int i = start; i < offset; i++) {
            number += endsLine(text.charAt(i)) && !text.startsWith("\r\n", i) ? 1 : 0;
        }
        number--;
        next = offset;
    }

    private static boolean endsLine(char c) {
        return c == '\n' || c == '\r' || c == '\u2028' || c == '\u0085';
    }
}
