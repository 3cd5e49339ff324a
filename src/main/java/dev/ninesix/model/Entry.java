package dev.ninesix.model;

/** A value in a cell, placed or ruled out. */
public record Entry(Cell cell, int value) {}
