/**
 * Verified puzzles in PostgreSQL: generating and storing them, browsing them, and forgetting old ones. Searches run
 * outside any transaction, and a unique key decides which of two racing puzzles is kept.
 */
@NullMarked
package dev.ninesix.library;

import org.jspecify.annotations.NullMarked;
