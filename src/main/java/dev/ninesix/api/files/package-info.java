/**
 * The routes for files and pictures: import, export, and SVG of a puzzle or of a board. None of them runs a search.
 */
@NullMarked
package dev.ninesix.api.files;

import org.jspecify.annotations.NullMarked;
