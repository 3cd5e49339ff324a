package dev.ninesix.api.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createExample;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.format.GridText;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.MediaType;

/** Request bodies that work when they are sent as they stand. */
final class Examples {
    static final String ID = "7c0w3k9q2m5xv8t1b4hn6rdz";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String CLASSIC =
            ".........3.6....249...453.7.9.8......1.936.5......1.7.4.571...382....9.6.........";
    private static final String SMALL = """
            {"size": 4, "givens": [1,0,0,0, 0,0,2,0, 0,3,0,0, 0,0,0,4]}""";
    private static final String THERMO = """
            {"type": "thermo", "size": 4, "givens": [0,0,0,4, 0,0,0,0, 0,1,0,0, 0,0,0,1],
             "constraints": [{"kind": "thermo", "cells": ["R1C1", "R1C2", "R2C2", "R2C1"]}]}""";
    private static final String SHESTOKU = """
            {"type": "shestoku", "hexes": [{"q": 0, "r": 0}, {"q": 1, "r": 0}, {"q": 2, "r": 0}], "pool": [7, 8, 20]}""";

    private Examples() {}

    static void addTo(Operation operation) {
        Map<String, Object> bodies = bodies(Objects.requireNonNullElse(operation.getOperationId(), ""));
        if (bodies.isEmpty()) {
            return;
        }
        for (MediaType content :
                operation.getRequestBody().getContent().getMediaTypes().values()) {
            bodies.forEach(
                    (name, body) -> content.addExample(name, createExample().value(body)));
        }
    }

    private static Map<String, Object> bodies(String operationId) {
        Map<String, Object> bodies = new LinkedHashMap<>();
        switch (operationId) {
            case "generate" -> {
                Catalog.types().forEach(type -> bodies.put(type.slug(), Map.of("type", type.slug())));
                bodies.put(
                        "seeded, with its solution",
                        json("{\"difficulty\": \"hard\", \"seed\": \"level-12\", \"includeSolution\": true}"));
                bodies.put("for children", json("{\"size\": 6, \"difficulty\": \"easy\"}"));
                bodies.put("needs an x-wing", json("{\"technique\": \"x-wing\"}"));
                bodies.put("mixed rules", json("{\"type\": \"killer\", \"mixWith\": [\"anti-knight\"]}"));
                bodies.put("shestoku islands", json("{\"type\": \"shestoku\", \"layout\": \"islands\", \"size\": 42}"));
            }
            case "conflicts" -> {
                bodies.put("a repeated digit", about(SMALL, "\"board\": [1,2,3,1, 3,4,2,1, 4,3,1,2, 2,1,3,4]"));
                bodies.put("a falling thermometer", about(THERMO, "\"board\": [3,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0]"));
                bodies.put("a full shestoku", about(SHESTOKU, "\"board\": [7, 8, 20]"));
            }
            case "validate" -> {
                bodies.put("a puzzle", about(classic()));
                bodies.put("a board", about(SMALL, "\"board\": [0,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0]"));
            }
            case "solve" -> {
                bodies.put("a classic", about(classic()));
                bodies.put("a thermo", about(THERMO));
                bodies.put("count the solutions", about("{\"size\": 4}", "\"countLimit\": 1000"));
                bodies.put("a shestoku", about(SHESTOKU));
            }
            case "candidates", "hint", "walkthrough" -> {
                bodies.put("a classic", about(classic()));
                bodies.put("a thermo", about(THERMO));
            }
            case "addPuzzle" -> bodies.put("a thermo", about(THERMO, "\"title\": \"First warmth\""));
            case "generateBatch" ->
                bodies.put(
                        "a chapter",
                        json(
                                "{\"difficulty\": \"easy\", \"seed\": \"my-book\", \"count\": 3, \"includeSolution\": true}"));
            case "solveBatch" -> bodies.put("two puzzles", CLASSIC + "\n" + THERMO.replace("\n", "") + "\n");
            default -> {}
        }
        return bodies;
    }

    private static String classic() {
        return "{\"type\": \"classic\", \"givens\": " + PuzzleDocument.values(GridText.read(CLASSIC)) + "}";
    }

    private static Object about(String puzzle, String... moreFields) {
        return json(Stream.concat(Stream.of("\"puzzle\": " + puzzle), Arrays.stream(moreFields))
                .collect(Collectors.joining(", ", "{", "}")));
    }

    private static Object json(String text) {
        try {
            return JSON.readValue(text, Object.class);
        } catch (JsonProcessingException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
