/** The routes that judge a puzzle or a board, give hints on it, or finish a setter's draft. */
@NullMarked
package dev.ninesix.api.solving;

import org.jspecify.annotations.NullMarked;
