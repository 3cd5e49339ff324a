package dev.ninesix.format.grid;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ways to cut a line into a field for each cell. Only the lines around it can tell which one is right. */
enum RowSplitter {
    TABS('\t'),
    SEMICOLONS(';'),
    COMMAS(','),
    BARS('|'),
    /** Each character that is no gap. */
    CHARACTERS(' '),
    /** Each run of characters between gaps. */
    WORDS(' '),
    /** Two characters a cell, as in {@code 01..16}. */
    PAIRS(' ');

    /** These keep empty fields. */
    static final List<RowSplitter> DELIMITED = List.of(TABS, SEMICOLONS, COMMAS, BARS);

    private static final String PADDING = "\"'[]{}()";
    private static final Set<String> NOTHING = Set.of("null", "None", "nil");
    private static final Set<String> WIDE_BLANKS = Set.of("..", "__", "--", "-1");

    private final char delimiter;

    RowSplitter(char delimiter) {
        this.delimiter = delimiter;
    }

    /** Null when this is no way to cut the line, or gives a field that no grid has. */
    @Nullable
    List<String> fields(String line) {
        List<String> pieces = switch (this) {
            case TABS, SEMICOLONS, COMMAS -> record(line);
            case BARS -> betweenBars(line);
            case CHARACTERS -> characters(words(line));
            case WORDS -> words(line);
            case PAIRS -> pairs(line.strip());
        };
        if (pieces.isEmpty()) {
            return null;
        }
        List<String> fields = new ArrayList<>(pieces.size());
        for (String piece : pieces) {
            // In a shorter row, two characters between bars are the two cells of a box.
            String field = field(piece, pieces.size() >= 9);
            if (field == null) {
                return null;
            }
            fields.add(field);
        }
        return fields;
    }

    /** The line as a record of CSV with this delimiter; empty when it is none. */
    List<String> record(String line) {
        if (line.indexOf(delimiter) < 0) {
            return List.of();
        }
        if (line.indexOf('"') < 0) {
            return Arrays.asList(line.split(String.valueOf(delimiter), -1));
        }
        try {
            return CsvReader.builder()
                    .fieldSeparator(delimiter)
                    .allowExtraCharsAfterClosingQuote(true)
                    .maxBufferSize(line.length() + 2)
                    .ofSingleCsvRecord(line)
                    .getFields();
        } catch (CsvParseException notCsv) {
            return List.of();
        }
    }

    static List<String> words(String line) {
        return runs(line, 1, c -> !CellSymbols.isGap((char) c));
    }

    /** The stretches of the line, of some length or more, whose characters all pass a test. */
    static List<String> runs(String line, int shortest, IntPredicate inside) {
        List<String> runs = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || !inside.test(line.charAt(i))) {
                if (i - start >= shortest) {
                    runs.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return runs;
    }

    /** Nine words of two characters are nine cells, as no grid has nine boxes across. */
    private static List<String> characters(List<String> words) {
        boolean wide = words.size() >= 9 && words.stream().allMatch(word -> word.length() == 2);
        return wide ? List.of() : CellSymbols.each(words.size() == 1 ? words.getFirst() : String.join("", words));
    }

    private static List<String> betweenBars(String line) {
        if (line.indexOf('|') < 0) {
            return List.of();
        }
        String inner = line.strip();
        boolean framed = inner.length() > 1 && inner.startsWith("|") && inner.endsWith("|");
        List<String> pieces = Arrays.asList((framed ? inner.substring(1, inner.length() - 1) : inner).split("\\|", -1));
        // So few and so wide, they are boxes.
        boolean boxes =
                pieces.size() < 4 || (pieces.size() < 6 && pieces.stream().anyMatch(piece -> piece.length() > 3));
        return boxes ? List.of() : pieces;
    }

    private static List<String> pairs(String word) {
        int cells = word.length() / 2;
        return word.length() % 2 != 0 || !CellSymbols.mayHaveLetters(cells)
                ? List.of()
                : IntStream.range(0, cells)
                        .mapToObj(i -> word.substring(2 * i, 2 * i + 2))
                        .toList();
    }

    /** A cell in its plain spelling, a label, a number or a run of pencil marks; null for anything else. */
    private static @Nullable String field(String piece, boolean wide) {
        String field = unpadded(piece.length() > 4 ? piece.replace("E+00", "") : piece);
        if (field.length() < 2) {
            boolean known =
                    field.isEmpty() || CellSymbols.isPlain(field.charAt(0)) || CellSymbols.isLatin(field.charAt(0));
            return known ? field : null;
        }
        if (NOTHING.contains(field) || (wide && WIDE_BLANKS.contains(field))) {
            return ".";
        }
        boolean decimal = wide && (field.endsWith(".0") || field.endsWith(",0"));
        String number = field.substring(0, field.length() - (decimal ? 2 : wide && field.endsWith(".") ? 1 : 0));
        if (number.isEmpty() || number.length() > 9 || !CellSymbols.isNumber(number.substring(1))) {
            return null;
        }
        if (number.charAt(0) == '0' && number.length() > 1) {
            return wide && number.length() == 2 ? number.substring(1) : null;
        }
        return CellSymbols.isDigit(number.charAt(0)) || CellSymbols.isLatin(number.charAt(0)) ? number : null;
    }

    private static String unpadded(String piece) {
        int start = 0;
        int end = piece.length();
        while (start < end && isPadding(piece.charAt(start))) {
            start++;
        }
        while (start < end && (isPadding(piece.charAt(end - 1)) || piece.charAt(end - 1) == ';')) {
            end--;
        }
        return piece.substring(start, end);
    }

    private static boolean isPadding(char c) {
        return !CellSymbols.isDigit(c) && (c == '\t' || Character.isSpaceChar(c) || PADDING.indexOf(c) >= 0);
    }
}
