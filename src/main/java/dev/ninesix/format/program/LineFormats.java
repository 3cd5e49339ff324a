package dev.ninesix.format.program;

import java.util.List;
import java.util.Optional;

/** The formats that fit on a line. A new one is a constant here. */
public final class LineFormats {
    private static final List<LineFormat> ALL = List.of(
            SudokuWiki.LINK,
            SudokuWiki.PACKED,
            SudokuExchange.LINK,
            PuzzLink.LINK,
            Iss.LINK,
            KillerString.FORMAT,
            Solo.FORMAT,
            Hodoku.FORMAT);

    private LineFormats() {}

    /** The first format that the line has a puzzle of. */
    public static Optional<LineFormat> on(String line) {
        return ALL.stream().filter(format -> format.isOn(line)).findFirst();
    }
}
