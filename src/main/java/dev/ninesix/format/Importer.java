package dev.ninesix.format;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads puzzles from a file, a link or a link's payload. The format is told from the content, line by line. */
public final class Importer {
    private Importer() {}

    /** Reads a file in any encoding that {@link #decode} knows. */
    public static Imported read(byte[] file, ImportLimits limits) {
        return read(decode(file), limits);
    }

    /** Throws a {@link FormatException} unless there is at least one puzzle and every one can be kept whole. */
    public static Imported read(String text, ImportLimits limits) {
        List<Puzzle> puzzles = new ArrayList<>();
        List<String> warnings = forEach(text, limits, puzzles::add);
        return new Imported(puzzles, warnings);
    }

    /** The text's only puzzle. A second one is refused as soon as it is met. */
    public static Puzzle readOne(String text, ImportLimits limits) {
        List<Puzzle> puzzles = new ArrayList<>(1);
        forEach(text, limits, puzzle -> {
            if (!puzzles.isEmpty()) {
                throw FormatException.malformed("expected one puzzle, but there are several");
            }
            puzzles.add(puzzle);
        });
        return puzzles.getFirst();
    }

    /**
     * Hands over each puzzle as it is read and keeps none, so that memory does not grow with their number. A fault may
     * be thrown after some have been handed over.
     *
     * @return the warnings
     */
    public static List<String> forEach(String text, ImportLimits limits, Consumer<Puzzle> receiver) {
        Harvest harvest = new Harvest(limits, text.length(), receiver);
        Optional<Board> wrapped = GridText.wrapped(text);
        if (wrapped.isPresent()) {
            harvest.addClassic(wrapped.get());
        } else {
            TextReader.read(text, harvest);
        }
        if (harvest.count() == 0) {
            throw FormatException.unreadable("no puzzle was found; expected grids of one line or of one row a line,"
                    + " OpenSudoku XML, f-puzzles JSON, a link that holds its puzzle, or a puzzle document");
        }
        return harvest.warnings();
    }

    /** A file's text, whether it was saved as UTF-8, UTF-16, UTF-32 or in a Western code page. */
    public static String decode(byte[] file) {
        return Encodings.decode(file);
    }
}
