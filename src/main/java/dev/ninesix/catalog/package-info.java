/**
 * What each type offers, with its help text and its demo. A request becomes an order here, or is refused with a list of
 * what it could have asked for.
 */
@NullMarked
package dev.ninesix.catalog;

import org.jspecify.annotations.NullMarked;
