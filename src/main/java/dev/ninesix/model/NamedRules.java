package dev.ninesix.model;

import java.util.List;

/** All that a puzzle knows of its type: the name, and the rules that the name implies. The catalog has the rest. */
public interface NamedRules extends Slugged {
    /** For a puzzle that only an engine sees. */
    NamedRules UNNAMED = () -> "unnamed";

    default List<Constraint> implied() {
        return List.of();
    }

    /** The top left cells of the grids that the name implies; none for one grid. */
    default List<Place> grids() {
        return List.of();
    }

    /** That of its name in the bundle. */
    default String nameKey() {
        return "type." + slug() + ".name";
    }

    /** Refuses a board that this type is not played on. */
    default void check(Geometry geometry) {}
}
