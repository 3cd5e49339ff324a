/**
 * Draws a puzzle as a self-contained SVG picture, for a screen or for print. Any well-formed puzzle can be drawn, however
 * its clues overlap.
 */
@NullMarked
package dev.ninesix.render;

import org.jspecify.annotations.NullMarked;
