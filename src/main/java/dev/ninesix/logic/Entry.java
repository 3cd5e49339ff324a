package dev.ninesix.logic;

import dev.ninesix.model.Cell;

/** A value in a cell, placed or ruled out. */
public record Entry(Cell cell, int value) {}
