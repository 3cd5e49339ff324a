package dev.ninesix.format;

/**
 * Tells the lines of a text that only decorate it. A row of nine dashes, or of eight commas, is a row of the grid when
 * the text writes its blanks that way, and decoration when it does not.
 */
final class Rulings {
    private static final char UNKNOWN = 0;

    private final String text;
    private char blankMark = UNKNOWN;

    Rulings(String text) {
        this.text = text;
    }

    /** True for an empty line too. */
    boolean covers(String line) {
        if (!CellLine.isRuling(line)) {
            return false;
        }
        String cells = line.isEmpty() || line.indexOf('+') >= 0 ? null : CellLine.read(line);
        return cells == null
                || !Symbols.isRowLength(cells.length())
                || cells.chars().anyMatch(c -> c != blankMark());
    }

    private char blankMark() {
        if (blankMark == UNKNOWN) {
            blankMark = firstBlankInARow();
        }
        return blankMark;
    }

    private char firstBlankInARow() {
        for (TextLines lines = new TextLines(text, 1); lines.hasNext(); ) {
            String line = lines.next();
            String cells = CellLine.isRuling(line) ? null : CellLine.read(line);
            if (cells != null && Symbols.isRowLength(cells.length())) {
                for (int i = 0; i < cells.length(); i++) {
                    if (Symbols.isBlank(cells.charAt(i)) || cells.charAt(i) == Symbols.EMPTY_FIELD) {
                        return cells.charAt(i);
                    }
                }
            }
        }
        return '.';
    }
}
