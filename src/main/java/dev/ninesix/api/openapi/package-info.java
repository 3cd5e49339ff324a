/**
 * Completes the OpenAPI document at build time with what annotations would only repeat: required fields, known values,
 * problem responses and examples. Each is derived from the code that serves the routes, so the two cannot drift apart.
 */
@NullMarked
package dev.ninesix.api.openapi;

import org.jspecify.annotations.NullMarked;
