package dev.ninesix.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.WorkedExample;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.logic.Proofs;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Family;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExamplePuzzlesTest {
    /** When a change breaks this, {@code ./mvnw -q -Dbench=ExampleMiner} finds new puzzles. */
    @ParameterizedTest
    @EnumSource
    void eachTechniqueIsUsedInItsPuzzleByAStepThatIsAProof(Technique technique) {
        Puzzle puzzle = ExamplePuzzles.of(technique);

        WorkedExample example = WorkedExample.of(technique, puzzle, Budget.standard());

        assertThat(example.step().grounds().equals(Grounds.NONE)).isEqualTo(technique == Technique.TRIAL);
        if (puzzle.geometry().family() == Family.SUDOKU) {
            int[] options = IntStream.range(0, puzzle.cellCount())
                    .map(cell -> Digits.matching(
                            puzzle.size(),
                            digit -> example.board().get(cell) == 0
                                    ? example.notes().allows(cell, digit)
                                    : example.board().get(cell) == digit))
                    .toArray();
            Proofs.check(puzzle, options, example.step());
        }
    }
}
