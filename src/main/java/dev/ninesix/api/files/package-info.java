/**
 * The routes that read and write other programs' files and links.
 * None of them runs a search.
 */
@NullMarked
package dev.ninesix.api.files;

import org.jspecify.annotations.NullMarked;
