package dev.ninesix.format;

import dev.ninesix.model.Fault;
import java.io.Reader;

/**
 * Feeds a parser the text from some offset on, and stops it when one puzzle runs past its allowance, so that no file
 * becomes a single huge tree.
 */
final class BoundedReader extends Reader {
    /** A parser reads this far ahead of what it has used. */
    private static final int CHUNK = 256;

    private final String text;
    private final int allowance;
    private int position;
    private int puzzleStart;

    BoundedReader(String text, int start, int allowance) {
        this.text = text;
        this.allowance = allowance;
        this.position = start;
        this.puzzleStart = start;
    }

    void startPuzzle() {
        puzzleStart = position;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        if (position == text.length()) {
            return -1;
        }
        if (position - puzzleStart > allowance) {
            throw Fault.TOO_LARGE.because("one puzzle takes more than " + allowance + " characters");
        }
        int count = Math.min(Math.min(length, CHUNK), text.length() - position);
        text.getChars(position, position + count, buffer, offset);
        position += count;
        return count;
    }

    @Override
    public void close() {}
}
