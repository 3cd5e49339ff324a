/**
 * What the routes of several features share: binding requests, finding the puzzle that one names, and cache headers.
 * A request is a record that checks itself and is its own OpenAPI schema.
 */
@NullMarked
package dev.ninesix.api.common;

import org.jspecify.annotations.NullMarked;
