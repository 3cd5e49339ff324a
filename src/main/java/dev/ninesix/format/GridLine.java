package dev.ninesix.format;

import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the whole grids on one line, among ids, ratings, comments and the other columns of a table. */
final class GridLine {
    private static final Pattern FIELD_BREAK = Pattern.compile("[,;\t\"]");
    private static final Pattern ROUNDED = Pattern.compile("(?<![\\d.])\\d[.,]\\d{1,20}[Ee]\\+?[6-8]\\d(?!\\w)");

    /** Shorter runs of digits are taken for ids and dates, longer ones for grids that lost or gained cells. */
    private static final int SHORTEST_DAMAGED = 22;

    private static final int PAIRED_LENGTH = 2 * 256;

    private GridLine() {}

    /** The line's puzzles as {@link Symbols}: the grids of the largest size on it, less those that solve another. */
    static List<String> grids(String line) {
        List<String> grids = new ArrayList<>(2);
        for (String word : longWords(line)) {
            String grid = grid(word);
            if (grid != null
                    && (grids.isEmpty() || grid.length() >= grids.getFirst().length())) {
                grids.removeIf(other -> other.length() < grid.length());
                grids.add(grid);
            }
        }
        if (grids.isEmpty()) {
            FIELD_BREAK
                    .splitAsStream(line)
                    .map(GridLine::spacedGrid)
                    .flatMap(Optional::stream)
                    .forEach(grids::add);
        }
        if (grids.size() < 2) {
            return grids;
        }
        return IntStream.range(0, grids.size())
                .filter(i -> !solvesNeighbour(grids, i))
                .mapToObj(grids::get)
                .toList();
    }

    /** Refuses a line on which something looks like a grid but is none, beside grids of {@code found} cells. */
    static void refuseDamaged(String line, int found) {
        Matcher rounded = ROUNDED.matcher(line);
        if (found < 81 && rounded.find()) {
            throw Fault.INVALID_PUZZLE.because(rounded.group() + " is a grid that a spreadsheet rounded as a number;"
                    + " format the column as text and save it again");
        }
        for (String word : found == 0 ? suspects(line) : longWords(line)) {
            if (grid(word) == null
                    && (isNearlyUsual(word) || (found < 81 && word.length() > found && resemblesGrid(word)))) {
                throw damaged(word);
            }
        }
        if (found == 0
                && line.chars()
                                .filter(c -> Symbols.isDigit((char) c) || c == '.')
                                .count()
                        > Math.max(
                                30, 2 * line.chars().filter(Character::isLetter).count())) {
            throw Fault.INVALID_PUZZLE.because("this looks like a grid, but its cells cannot be told from the rest: "
                    + Refusal.quote(line.strip()));
        }
    }

    static boolean hasSpacesForBlanks(String text) {
        return text.length() == 81 && text.chars().allMatch(c -> c == ' ' || (c >= '1' && c <= '9'));
    }

    static Refusal wrongLength(String cells) {
        int count = cells.length();
        boolean stripped = count > 70
                && count < 81
                && cells.charAt(0) != '0'
                && cells.chars().allMatch(c -> Symbols.isDigit((char) c));
        return Fault.INVALID_PUZZLE.because("there are " + count
                + " cells, but a grid has 81 (or 16, 36, 64, 144 or 256) and a row"
                + " has 9 (or 4, 6, 8, 12 or 16)" + (stripped ? "; a spreadsheet may have dropped leading zeros" : "")
                + (count % 81 == 0 ? "; line ends may have been lost, as they are by curl's -d" : ""));
    }

    static String notACell(String cells, int index) {
        return Refusal.quote(Character.toString(cells.codePointAt(index))) + " in " + Refusal.quote(cells)
                + " is not a cell; write a digit, or . or 0 for a blank";
    }

    private static @Nullable String grid(String word) {
        if (word.length() == PAIRED_LENGTH) {
            return CellLine.paired(word);
        }
        if (!Symbols.isGridLength(word.length()) || CellLine.isRuling(word)) {
            return null;
        }
        for (int i = 0; i < word.length(); i++) {
            if (!Symbols.isPlain(word.charAt(i)) && !(word.length() > 81 && Symbols.isLetter(word.charAt(i)))) {
                return null;
            }
        }
        return word.length() > Symbols.LARGEST_SIDE || Symbols.fitsSmallestGrid(word) ? word : null;
    }

    private static Optional<String> spacedGrid(String field) {
        if (field.length() < 81 || field.isBlank()) {
            return Optional.empty();
        }
        return Optional.ofNullable(hasSpacesForBlanks(field) ? field : CellLine.read(field))
                .filter(cells -> cells.length() >= 81 && Symbols.isGridLength(cells.length()));
    }

    private static boolean solvesNeighbour(List<String> grids, int index) {
        Board full = Symbols.board(grids.get(index));
        return full.isFull()
                && IntStream.of(index - 1, index + 1)
                        .filter(i -> i >= 0 && i < grids.size())
                        .mapToObj(i -> Symbols.board(grids.get(i)))
                        .anyMatch(
                                puzzle -> !puzzle.isFull() && puzzle.over(full).equals(full));
    }

    /** An unknown mark for a blank cuts a grid into short words, so whole fields are looked at too. */
    private static List<String> suspects(String line) {
        Stream<String> fields =
                CellLine.groups(line).stream().filter(field -> isNearlyUsual(field) && !field.startsWith("//"));
        return Stream.concat(longWords(line).stream(), fields).toList();
    }

    private static boolean isNearlyUsual(String word) {
        return Math.abs(word.length() - 81) <= 12
                && word.chars().filter(c -> Symbols.isDigit((char) c)).count() >= 17;
    }

    private static boolean resemblesGrid(String word) {
        long plain = word.chars().filter(c -> Symbols.isPlain((char) c)).count();
        long digits = word.chars().filter(c -> Symbols.isDigit((char) c)).count();
        if (word.length() < SHORTEST_DAMAGED) {
            return plain == word.length()
                    && word.length() <= 18
                    && digits > 2
                    && word.chars().filter(c -> c == '.' || c == '0').count() > 5;
        }
        boolean uuid = word.length() == 36 && word.charAt(8) == '-' && word.charAt(23) == '-' && plain < 36;
        return digits > 3
                && !uuid
                && (word.length() > 200 ? 2 * plain > word.length() : 10 * plain >= 9L * word.length());
    }

    private static Refusal damaged(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (!Symbols.isPlain(word.charAt(i)) && !(word.length() > 200 && Symbols.isLetter(word.charAt(i)))) {
                return Fault.UNREADABLE_REQUEST.because(notACell(word, i));
            }
        }
        return word.length() == 16
                ? Fault.INVALID_PUZZLE.because("a grid of 16 cells holds no digit above 4")
                : wrongLength(word);
    }

    /** The runs of letters, digits and blank marks that are long enough to be a grid, or nearly. */
    private static List<String> longWords(String line) {
        List<String> words = new ArrayList<>(2);
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || !(Symbols.isPlain(line.charAt(i)) || Character.isLetter(line.charAt(i)))) {
                if (i - start >= 14) {
                    words.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }
}
