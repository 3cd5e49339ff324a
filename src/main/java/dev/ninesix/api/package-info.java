/**
 * The routes for puzzles, the library and teaching, and what every route that names a puzzle shares. Resources only
 * read a request, hand the work to the search pool or the database, and shape the answer.
 */
@NullMarked
package dev.ninesix.api;

import org.jspecify.annotations.NullMarked;
