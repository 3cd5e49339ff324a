package dev.ninesix.api;

import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * The puzzle that a request is about.
 *
 * @param stored present when the request named it by id
 */
public record Subject(Puzzle puzzle, @Nullable StoredPuzzle stored) {}
