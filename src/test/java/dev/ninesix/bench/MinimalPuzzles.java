package dev.ninesix.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.generate.Generator;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.play.Engine;
import java.io.IOException;

/**
 * Makes puzzles that are hard for a search and that nobody has tuned on: generated experts, less every given that they
 * can spare. It prints a document a line. Arguments: a seed, and how many of each type.
 */
public final class MinimalPuzzles {
    /** A given stays if it takes longer than this, about half a second, to show that it can go. */
    private static final long STEPS_TO_SPARE = 3_000_000;

    private MinimalPuzzles() {}

    public static void main(String[] args) throws IOException {
        ObjectMapper json = new ObjectMapper();
        for (PuzzleType type : Catalog.types()) {
            for (int i = 0; type.family() == Family.SUDOKU && i < Integer.parseInt(args[1]); i++) {
                System.out.println(json.writeValueAsString(PuzzleDocument.of(of(type, args[0] + i))));
            }
        }
    }

    /** A killer has no givens, so it is an extreme one instead. */
    static Puzzle of(PuzzleType type, String seed) {
        Difficulty difficulty = type == PuzzleType.KILLER ? Difficulty.EXTREME : Difficulty.EXPERT;
        Puzzle puzzle = Generator.generate(Catalog.resolve(PuzzleSpec.of(type, difficulty)), seed, Budget.standard())
                .puzzle();
        Engine engine = Engine.of(puzzle);
        Board givens = puzzle.givens();
        for (int cell : SeededRandom.of(seed).permutation(givens.cellCount())) {
            Board fewer = givens.with(new Cell(cell), 0);
            if (givens.get(cell) != 0
                    && engine.count(fewer, 2, Budget.of(STEPS_TO_SPARE)).outcome() == Outcome.UNIQUE) {
                givens = fewer;
            }
        }
        return puzzle.withGivens(givens);
    }
}
