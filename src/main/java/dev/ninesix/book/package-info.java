/** Sets puzzles as the pages of a book, and writes those as PDF. It knows shapes and sentences, and no kind or type. */
@NullMarked
package dev.ninesix.book;

import org.jspecify.annotations.NullMarked;
