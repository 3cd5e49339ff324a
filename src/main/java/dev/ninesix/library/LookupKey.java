package dev.ninesix.library;

import dev.ninesix.document.ConstraintDocument;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Footprint;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a stored puzzle answers. Each origin has keys of its own, so no seed reaches a challenge. The texts that are
 * hashed here find rows that are already stored, and must never change.
 */
public record LookupKey(String digest) {

    static LookupKey ofRequest(String orderKey, String seed) {
        return of("generated\n" + orderKey + "\n" + seed);
    }

    /** The name stands for one challenge for good: its period, type and difficulty, but no secret and no version. */
    public static LookupKey ofChallenge(String name) {
        return of("challenge\n" + name);
    }

    /** The same for the same clues, in whatever order they are listed and from whichever end a line is. */
    static LookupKey ofContent(Puzzle puzzle) {
        return ofContent(puzzle, true);
    }

    /** Format 1 took each line from the end that it was listed from, and its rows keep those keys. */
    static LookupKey ofContentAsListed(Puzzle puzzle) {
        return ofContent(puzzle, false);
    }

    private static LookupKey ofContent(Puzzle puzzle, boolean turningLines) {
        PuzzleDocument document = PuzzleDocument.of(puzzle);
        String board = document.hexes() == null
                ? Integer.toString(document.size())
                : document.pool()
                        + document.hexes().stream()
                                .map(hex -> hex.q() + "," + hex.r())
                                .collect(Collectors.joining(";"));
        String clues = puzzle.constraints().stream()
                .map(constraint -> clue(constraint, puzzle.geometry(), turningLines))
                .distinct()
                .sorted()
                .collect(Collectors.joining(";"));
        String givens = Arrays.toString(puzzle.givens().toArray());
        return of(String.join("\n", "setter", puzzle.type().slug(), board, givens, clues));
    }

    private static String clue(Constraint constraint, Geometry geometry, boolean turningLines) {
        Footprint footprint = constraint.kind().footprint();
        List<Cell> cells = turningLines || footprint.sense() == Footprint.Sense.ANY
                ? footprint.canonical(constraint.cells())
                : constraint.cells();
        return constraint.kind()
                + Arrays.toString(Cell.indexes(cells))
                + ConstraintDocument.of(constraint, geometry).besideCells();
    }

    private static LookupKey of(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return new LookupKey(Base64.getUrlEncoder().withoutPadding().encodeToString(digest));
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("every Java platform has SHA-256", missing);
        }
    }
}
