/**
 * What a player is told, as data: a key for each sentence, and its arguments.
 * The words are in the bundles under {@code messages}, which nothing in the core reads.
 */
@NullMarked
package dev.ninesix.model.message;

import org.jspecify.annotations.NullMarked;
