/** One reader for the strings, links or JSON of each other program. A rule that has no match here is refused by name. */
@NullMarked
package dev.ninesix.format.program;

import org.jspecify.annotations.NullMarked;
