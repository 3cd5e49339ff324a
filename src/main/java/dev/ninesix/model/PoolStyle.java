package dev.ninesix.model;

/** Whether a Shestoku's player can tell its pool without seeing it. */
public enum PoolStyle implements Slugged {
    /** The numbers from 1 to the number of hexagons, so a game may hide them. */
    COUNTING,
    /** Any other numbers, which a game must show. */
    SCATTERED
}
