/** What routes are asked, as records. Each is bound by Jackson, checks itself, and is its own OpenAPI schema. */
@NullMarked
package dev.ninesix.api.request;

import org.jspecify.annotations.NullMarked;
