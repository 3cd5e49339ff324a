package dev.ninesix.generate;

import dev.ninesix.model.Constraint;
import dev.ninesix.model.NamedRules;
import java.util.List;

/** A type, as far as the generator needs it. */
public interface Variant extends NamedRules {
    Recipe recipe();

    /** Its place among the types, which orders the clues of a mix. */
    int ordinal();

    @Override
    default List<Constraint> implied() {
        return recipe().implied();
    }
}
