package dev.ninesix.model;

/** The kind of board that a generated Shestoku has. */
public enum Layout implements Slugged {
    CLUSTER,
    ISLANDS
}
