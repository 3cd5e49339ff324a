package dev.ninesix.format;

import dev.ninesix.model.Fault;
import java.util.List;
import java.util.regex.Pattern;

/** A format that is known and not read. It is refused by name, since a search for plain grids in it would find the wrong ones. */
record UnreadFormat(String name, Pattern start) {
    private static final List<UnreadFormat> FILES = List.of(
            new UnreadFormat("a pzprv3 file; send its puzz.link link", Pattern.compile("\\s*+pzprv3")),
            new UnreadFormat(
                    "a saved game of KSudoku; send its givens as a grid",
                    Pattern.compile("\\s*+(?:<\\?xml[^>]*+>\\s*+)?<(?:!DOCTYPE )?ksudoku")),
            new UnreadFormat(
                    "a saved or copied game of GNOME Sudoku; send its givens as a grid",
                    Pattern.compile(
                            "\\s*+(?:\\{\\s*+\"difficulty_category\"[^\\[]*+\\[\\s*+\\{|#[!-u]{30,60}+\\s*+\\z)")),
            new UnreadFormat(
                    "an archive or a workbook; unpack it, or save it as CSV or text",
                    Pattern.compile("PK\3\4|\37\uFFFD")));

    private static final Pattern PENPA = Pattern.compile("penpa[\\w./-]{0,40}+[?#]\\S{0,40}?\\bp=");

    static void refuseFile(String text) {
        for (UnreadFormat format : FILES) {
            if (format.start.matcher(text).lookingAt()) {
                throw Fault.UNREADABLE_REQUEST.because("this is " + format.name).onLine(1);
            }
        }
    }

    static void refuseLink(String line) {
        if (line.contains("penpa") && PENPA.matcher(line).find()) {
            throw Fault.UNSUPPORTED_RULE.because(
                    "a Penpa link holds drawings, not rules; set the puzzle in f-puzzles or SudokuMaker, and send that link");
        }
    }
}
