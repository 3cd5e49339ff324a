package dev.ninesix.api.common;

/** The sections of the OpenAPI document. Each becomes a class of a generated client. */
public final class Tags {
    public static final String PUZZLES = "Puzzles";
    public static final String LIBRARY = "Library";
    public static final String TYPES = "Types";
    public static final String TEACHING = "Teaching";
    public static final String BATCHES = "Batches";

    public static final String SETTING = "Setting";
    public static final String FILES = "Files";
    public static final String PACKS = "Packs";
    public static final String OPERATOR = "Operator";

    private Tags() {}
}
