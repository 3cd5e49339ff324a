/** One record for each kind of constraint, with all that is particular to it: its fields and their checks, its demands,
 * its conflicts, its look and its words. */
@NullMarked
package dev.ninesix.model.constraint;

import org.jspecify.annotations.NullMarked;
