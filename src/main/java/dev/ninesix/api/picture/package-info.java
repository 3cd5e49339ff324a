/**
 * The routes that draw a puzzle, as SVG or as shapes in JSON.
 * None of them runs a search.
 */
@NullMarked
package dev.ninesix.api.picture;

import org.jspecify.annotations.NullMarked;
