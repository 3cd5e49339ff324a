/**
 * The routes for a setter's draft.
 * They say what it needs and finish it, and store nothing.
 */
@NullMarked
package dev.ninesix.api.setting;

import org.jspecify.annotations.NullMarked;
