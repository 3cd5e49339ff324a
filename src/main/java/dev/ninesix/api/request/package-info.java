/**
 * What the puzzle routes are asked, as typed records, and the lenient reading that makes them. A body is parsed here
 * rather than bound, so that each refusal has the right status and points at its field.
 */
@NullMarked
package dev.ninesix.api.request;

import org.jspecify.annotations.NullMarked;
