package dev.ninesix.library;

import dev.ninesix.document.ConstraintDocument;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.EdgeMark;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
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

    /** The same for the same clues, in whatever order they are listed. */
    static LookupKey ofContent(Puzzle puzzle) {
        String board = switch (puzzle.geometry()) {
            case SquareGrid grid -> Integer.toString(grid.size());
            case HexBoard hexagons ->
                hexagons.pool()
                        + hexagons.hexes().stream()
                                .map(hex -> hex.q() + "," + hex.r())
                                .collect(Collectors.joining(";"));
        };
        List<Constraint> constraints = puzzle.constraints();
        String clues = constraints.stream()
                .map(constraint -> clue(constraint, puzzle.geometry()))
                .distinct()
                .sorted()
                .collect(Collectors.joining(";"));
        String givens = Arrays.toString(puzzle.givens().toArray());
        return of(String.join("\n", "setter", puzzle.type().slug(), board, givens, clues));
    }

    private static String clue(Constraint constraint, Geometry geometry) {
        boolean unordered = constraint instanceof Cage
                || constraint instanceof Region
                || constraint instanceof Jigsaw
                || constraint instanceof Renban
                || constraint instanceof Parity
                || constraint instanceof EdgeMark
                || constraint instanceof Connector;
        List<Cell> cells = unordered ? constraint.cells().stream().sorted().toList() : constraint.cells();
        ConstraintDocument document = ConstraintDocument.of(constraint, geometry);
        return document.kind() + Arrays.toString(Cell.indexes(cells)) + document.sum() + "," + document.direction();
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
