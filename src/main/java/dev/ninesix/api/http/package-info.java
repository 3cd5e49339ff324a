/**
 * What happens around every route: request ids, metrics, rate limits, threads and problem documents. Whatever a client
 * makes the service hold is a share of an {@code Allowance}, and goes back when its request or its connection ends.
 */
@NullMarked
package dev.ninesix.api.http;

import org.jspecify.annotations.NullMarked;
