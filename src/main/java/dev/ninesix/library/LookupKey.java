package dev.ninesix.library;

import dev.ninesix.document.ConstraintDocument;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/** The hash by which a stored puzzle is found again, so its texts must never change. No seed reaches a challenge's. */
public record LookupKey(String digest) {
    static LookupKey ofRequest(String orderKey, String seed) {
        return of("generated\n" + orderKey + "\n" + seed);
    }

    static List<LookupKey> ofRequests(List<String> orderKeys, String seed) {
        return orderKeys.stream().map(orderKey -> ofRequest(orderKey, seed)).toList();
    }

    /** The name stands for one challenge for good: its period, type and difficulty, but no secret and no version. */
    public static LookupKey ofChallenge(String name) {
        return of("challenge\n" + name);
    }

    /** The same for the same clues, in whatever order they are listed and from whichever end a line is. */
    static LookupKey ofContent(Puzzle puzzle) {
        PuzzleDocument document = PuzzleDocument.of(puzzle);
        String board = document.hexes() == null
                ? document.size() + Objects.toString(document.grids(), "")
                : document.pool()
                        + document.hexes().stream()
                                .map(hex -> hex.q() + "," + hex.r())
                                .collect(Collectors.joining(";"));
        String clues = puzzle.constraints().stream()
                .map(constraint -> clue(constraint, puzzle.geometry()))
                .distinct()
                .sorted()
                .collect(Collectors.joining(";"));
        String givens = Arrays.toString(puzzle.givens().toArray());
        return of(String.join("\n", "setter", puzzle.type().slug(), board, givens, clues));
    }

    private static String clue(Constraint constraint, Geometry geometry) {
        List<Cell> cells = constraint.kind().footprint().canonical(constraint.cells());
        return constraint.kind()
                + Arrays.toString(Cell.indexes(cells))
                + ConstraintDocument.of(constraint, geometry).besideCells();
    }

    private static LookupKey of(String text) {
        return new LookupKey(Base64.getUrlEncoder().withoutPadding().encodeToString(DigestUtils.sha256(text)));
    }
}
