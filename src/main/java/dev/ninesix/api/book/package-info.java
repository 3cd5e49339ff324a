/**
 * The route that prints a book as a PDF.
 * Its sections are generated or taken from the library.
 */
@NullMarked
package dev.ninesix.api.book;

import org.jspecify.annotations.NullMarked;
