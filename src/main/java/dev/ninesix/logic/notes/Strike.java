package dev.ninesix.logic.notes;

/** The candidates that one cell loses. */
public record Strike(int cell, int digits) {}
