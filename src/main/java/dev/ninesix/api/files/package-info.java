/** The routes that draw a puzzle, and that read and write other programs' files and links. */
@NullMarked
package dev.ninesix.api.files;

import org.jspecify.annotations.NullMarked;
