package dev.ninesix.api.common;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** An example of a route's body, for the OpenAPI document. Each works as it stands, unless its route needs an id or a token. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(BodyExample.BodyExamples.class)
public @interface BodyExample {
    String CLASSIC =
            "{puzzle: {type: classic, givens: [0,0,0,0,0,0,0,0,0, 3,0,6,0,0,0,0,2,4, 9,0,0,0,4,5,3,0,7, 0,9,0,8,0,0,0,0,0, 0,1,0,9,3,6,0,5,0, 0,0,0,0,0,1,0,7,0, 4,0,5,7,1,0,0,0,3, 8,2,0,0,0,0,9,0,6, 0,0,0,0,0,0,0,0,0]}}";
    String THERMO_PUZZLE =
            "{type: thermo, size: 4, givens: [0,0,0,4, 0,0,0,0, 0,1,0,0, 0,0,0,1], constraints: [{kind: thermo, cells: [R1C1, R1C2, R2C2, R2C1]}]}";
    String THERMO = "{puzzle: " + THERMO_PUZZLE + "}";
    String SHESTOKU_PUZZLE = "{type: shestoku, hexes: [{q: 0, r: 0}, {q: 1, r: 0}, {q: 2, r: 0}], pool: [7, 8, 20]}";
    String SMALL_PUZZLE = "{size: 4, givens: [1,0,0,0, 0,0,2,0, 0,3,0,0, 0,0,0,4]}";

    String name();

    /** A JSON body is written as YAML, which needs no quotes. Any other is as it is sent. */
    String body();

    @Target(ElementType.METHOD)
    @Retention(RetentionPolicy.RUNTIME)
    @interface BodyExamples {
        BodyExample[] value();
    }
}
