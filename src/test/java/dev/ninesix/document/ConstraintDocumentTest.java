package dev.ninesix.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.model.SquareGrid;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstraintDocumentTest {
    /** These are the texts that release 1.1.0 hashed into the keys of stored puzzles. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'kind': 'anti-knight'}                                                       | null,null
            {'kind': 'cage', 'cells': ['R1C1', 'R1C2']}                                   | null,null
            {'kind': 'cage', 'cells': ['R1C1', 'R1C2'], 'sum': 9}                         | 9,null
            {'kind': 'diagonal', 'direction': 'anti'}                                     | null,anti
            {'kind': 'ratio', 'cells': ['R1C1', 'R1C2'], 'value': 3}                      | null,null,3
            {'kind': 'contains', 'cells': ['R1C1', 'R1C2'], 'digits': [7, 2]}             | null,null,[2, 7]
            {'kind': 'clone', 'groups': [['R1C1', 'R1C2'], ['R4C4', 'R4C5']]}             | null,null,[[R1C1, R1C2], [R4C4, R4C5]]
            {'kind': 'pair-table', 'cells': ['R1C1', 'R1C2'], 'allowed': [[2, 1], [1, 3]]} | null,null,[[2, 1], [1, 3]]
            """)
    void itIsWrittenAsItCameAndKeepsItsReleasedKey(String text, String key) {
        Field json = Field.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        SquareGrid grid = SquareGrid.of(9);

        ConstraintDocument document = ConstraintDocument.of(ConstraintReader.read(json, grid), grid);

        assertThat(new ObjectMapper().valueToTree(document).toString()).isEqualTo(json.json());
        assertThat(document.besideCells()).isEqualTo(key);
    }
}
