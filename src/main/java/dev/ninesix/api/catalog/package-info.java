/**
 * The routes that describe the types and the techniques.
 * Their names are plain strings, so that a new one never breaks a generated client.
 */
@NullMarked
package dev.ninesix.api.catalog;

import org.jspecify.annotations.NullMarked;
