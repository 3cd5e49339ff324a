package dev.ninesix.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.Category;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generator;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SearchLimitException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
    private static final double HALF_AN_INCH = 36;

    private static final List<Book.Item> EVERY_TYPE = Catalog.types().stream()
            .map(type -> Generator.generate(
                    Catalog.resolve(PuzzleSpec.of(type, Difficulty.MEDIUM)), "book", Budget.standard()))
            .map(made -> new Book.Item(made.puzzle(), made.solution(), "Medium"))
            .toList();

    private static final Book.Item KILLER = EVERY_TYPE.get(Catalog.types().indexOf(PuzzleType.KILLER));

    @ParameterizedTest
    @CsvSource({"A4, 1", "A4, 4", "A5, 1", "LETTER, 2", "SIX_BY_NINE, 1"})
    void everyTypeKeepsAPrintersMinima(Trim trim, int perPage) throws IOException {
        List<Book.Item> items = perPage < 4
                ? EVERY_TYPE
                : EVERY_TYPE.stream()
                        .filter(item ->
                                item.puzzle().type() instanceof PuzzleType type && type.category() != Category.OUTSIDE)
                        .toList();
        try (PDDocument pdf = print(trim, perPage, items)) {
            List<Double> widths = new ArrayList<>();
            for (int number = 1; number <= pdf.getNumberOfPages(); number++) {
                PageMeasurements proof = new PageMeasurements(pdf.getPage(number - 1));
                widths.addAll(proof.lineWidths);
                assertThat(proof.textSizes).isNotEmpty().allMatch(size -> size >= 7);
                assertThat(proof.colourSpaces).containsExactly("DeviceGray");
                assertThat(proof.xs.getMin()).isGreaterThan(number % 2 == 1 ? 44 : HALF_AN_INCH);
                assertThat(trim.width - proof.xs.getMax()).isGreaterThan(number % 2 == 1 ? HALF_AN_INCH : 44);
                assertThat(proof.ys.getMin()).isGreaterThan(HALF_AN_INCH);
                assertThat(trim.height - proof.ys.getMax()).isGreaterThan(HALF_AN_INCH);
            }
            assertThat(widths).isNotEmpty().allMatch(width -> width >= 0.75);
            assertThat(new PDFTextStripper().getText(pdf))
                    .contains("Zoë's (first) book", "Contents", "Solutions", "No digit repeats in a cage")
                    .doesNotContainPattern("(?i)\\b(green|blue|purple|amber|red|peach|lavender|colou?r)\\b");
        }
    }

    @Test
    void gridsOfOneSizeAreDrawnAlikeWhateverStandsAroundThem() throws IOException {
        List<Book.Item> sudokus = EVERY_TYPE.stream()
                .filter(item -> item.puzzle().geometry().family() == Family.SUDOKU)
                .toList();
        try (PDDocument pdf = Loader.loadPDF(book(Trim.A5, 1, false, sudokus).toPdf(Budget.standard()))) {
            Set<Long> widths = new HashSet<>();
            for (int page = pdf.getNumberOfPages() - sudokus.size(); page < pdf.getNumberOfPages(); page++) {
                widths.add(Math.round(new PageMeasurements(pdf.getPage(page)).widest));
            }
            assertThat(widths).hasSize(1).allMatch(width -> width > 250);
        }
    }

    @Test
    void theInnerMarginGrowsWithTheBook() {
        assertThat(IntStream.of(100, 160, 300, 480)
                        .mapToObj(count -> BookLayout.of(
                                        book(Trim.A5, 1, true, Collections.nCopies(count, EVERY_TYPE.getFirst())),
                                        Budget.standard())
                                .inner()))
                .containsExactly(45.0, 54.0, 63.0, 72.0);
    }

    @Test
    void aLayoutThatIsTooTightNamesOneThatFits() {
        assertThatThrownBy(() -> book(Trim.A5, 6, true, List.of(KILLER)).check(Budget.standard()))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("page a5 with perPage 2 fits");
        assertThat(book(Trim.A5, 2, true, List.of(KILLER)).toPdf(Budget.standard()))
                .isNotEmpty();
    }

    @Test
    void aWithheldSolutionPrintsNoDigit() throws IOException {
        try (PDDocument pdf = print(Trim.A4, 1, List.of(new Book.Item(KILLER.puzzle(), null, "Hard")))) {
            PDFTextStripper lastPage = new PDFTextStripper();
            lastPage.setStartPage(pdf.getNumberOfPages());
            assertThat(lastPage.getText(pdf).replaceAll("\\s+", " ")).isEqualTo("Solutions 5 1 withheld for now ");
        }
    }

    @Test
    void aFailureHalfwayGivesNoFile() {
        assertThatThrownBy(() ->
                        book(Trim.A4, 1, true, Collections.nCopies(20, KILLER)).toPdf(Budget.of(400_000)))
                .isInstanceOf(SearchLimitException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"数独", "🧩", "שלום", "a\nb"})
    void textThatTheFontCannotDrawIsRefused(String text) {
        assertThatThrownBy(() -> Typeface.check(text, "/title"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("U+");
    }

    @Test
    void anAccentThatIsTypedApartIsComposed() {
        assertThat(Typeface.check("Zoe\u0308 Судоку", "/title")).isEqualTo("Zoë Судоку");
    }

    private static PDDocument print(Trim trim, int perPage, List<Book.Item> items) throws IOException {
        return Loader.loadPDF(book(trim, perPage, true, items).toPdf(Budget.standard()));
    }

    private static Book book(Trim trim, int perPage, boolean solutions, List<Book.Item> items) {
        return new Book(
                "Zoë's (first) book",
                trim,
                perPage,
                solutions,
                List.of(new Book.Section("jigsaws, and all sorts", List.of("Take your time."), items)));
    }
}
