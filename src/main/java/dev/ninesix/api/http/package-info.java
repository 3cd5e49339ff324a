/**
 * What happens around every route: request ids, metrics, rate limits, body limits and problem documents. Resources
 * throw, and this package decides what the client reads.
 */
@NullMarked
package dev.ninesix.api.http;

import org.jspecify.annotations.NullMarked;
