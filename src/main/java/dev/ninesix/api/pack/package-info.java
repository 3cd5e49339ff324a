/**
 * Packs: ordered sets of levels that the operator puts together. A game fetches one whole, to play it offline.
 */
@NullMarked
package dev.ninesix.api.pack;

import org.jspecify.annotations.NullMarked;
