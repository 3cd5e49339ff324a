/**
 * The routes that judge a puzzle or a board: conflicts, solve and validate.
 * None of them stores anything but the record of help with an open challenge.
 */
@NullMarked
package dev.ninesix.api.solving;

import org.jspecify.annotations.NullMarked;
